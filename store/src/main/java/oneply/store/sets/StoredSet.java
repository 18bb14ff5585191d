package oneply.store.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.hash.Sha256;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.ChessInputException;
import oneply.store.files.FileFaults;
import org.jspecify.annotations.Nullable;

/** The two files of one set, in a folder or on the class path. Whatever hands out positions checks the hash first. */
public final class StoredSet {
    static final String EDITED_MANIFEST = "its manifest was edited or damaged";
    private static final int MAX_MANIFEST_BYTES = 1 << 20;

    private final String name;
    private final @Nullable Path folder;

    /** A set with no folder is a shipped one. */
    StoredSet(String name, @Nullable Path folder) {
        this.name = name;
        this.folder = folder;
    }

    public SetSummary summary() {
        boolean shipped = folder == null;
        try {
            return manifest()
                    .map(manifest -> SetSummary.of(manifest, shipped, change(manifest)))
                    .orElseGet(() -> SetSummary.unusable(name, shipped, SetSummary.Status.CHANGED, EDITED_MANIFEST));
        } catch (NotReadyException e) {
            return SetSummary.unusable(name, shipped, SetSummary.Status.NEWER_FORMAT, e.getMessage());
        } catch (FaultException e) {
            return SetSummary.unusable(name, shipped, SetSummary.Status.UNREADABLE, e.getMessage());
        }
    }

    /** Reads every position. A set that has changed, or is in a newer format, is refused as not ready. */
    public PositionSet load() {
        Manifest manifest = unchanged();
        List<LabelledPosition> positions = new ArrayList<>();
        try (BufferedReader lines = lines(manifest)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                positions.add(PositionLine.parse(line).toPosition());
            }
        } catch (IllegalArgumentException | ChessInputException e) {
            throw changed("line " + (positions.size() + 1) + " is unreadable");
        } catch (IOException e) {
            throw unreadable(e);
        }
        Manifest.Origin origin = manifest.origin();
        return new PositionSet(
                name,
                manifest.sha256(),
                manifest.horizon(),
                origin.source(),
                origin.licence(),
                origin.generated(),
                origin.note(),
                positions);
    }

    /** Writes the JSON Lines exactly as they were hashed. */
    public void export(Writer out) {
        try (BufferedReader lines = lines(unchanged())) {
            lines.transferTo(out);
            out.flush();
        } catch (IOException e) {
            throw new FaultException("cannot export set " + name + ": " + FileFaults.reason(e) + ".", e);
        }
    }

    String name() {
        return name;
    }

    /** Empty if the manifest was edited. */
    Optional<Manifest> manifest() {
        try (InputStream in = open(name + Manifest.SUFFIX)) {
            return Manifest.parse(in.readNBytes(MAX_MANIFEST_BYTES), name);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** How the positions differ from their manifest; null if they do not. */
    @Nullable
    String change(Manifest manifest) {
        MessageDigest digest = Sha256.start();
        String file = manifest.positionsFile();
        String where = folder == null ? file : folder.resolve(file).toString();
        try (InputStream in = new DigestInputStream(open(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        } catch (NoSuchFileException e) {
            return where + " is missing";
        } catch (IOException e) {
            throw unreadable(e);
        }
        return Sha256.finish(digest).equals(manifest.sha256())
                ? null
                : where + " no longer has the SHA-256 in its manifest";
    }

    BufferedReader lines(Manifest manifest) throws IOException {
        return new BufferedReader(new InputStreamReader(open(manifest.positionsFile()), UTF_8));
    }

    FaultException unreadable(IOException e) {
        if (folder == null) {
            return new FaultException(
                    "cannot read the shipped set " + name + ": " + FileFaults.reason(e)
                            + ". This copy of oneply is incomplete: build or install it again.",
                    e);
        }
        return new FaultException("cannot read set " + name + " in " + folder + ": " + FileFaults.reason(e) + ".", e);
    }

    private Manifest unchanged() {
        Manifest manifest = manifest().orElseThrow(() -> changed(EDITED_MANIFEST));
        String change = change(manifest);
        if (change != null) {
            throw changed(change);
        }
        return manifest;
    }

    private NotReadyException changed(String how) {
        return new NotReadyException("set " + name + " has changed: " + how + ". Undo the edit, or label the edited"
                + " file afresh with `oneply sets import`. `oneply sets verify " + name + "` lists the differences.");
    }

    private InputStream open(String file) throws IOException {
        if (folder != null) {
            return Files.newInputStream(folder.resolve(file));
        }
        InputStream resource = StoredSet.class.getResourceAsStream("shipped/" + file);
        if (resource == null) {
            throw new NoSuchFileException(file);
        }
        return resource;
    }
}
