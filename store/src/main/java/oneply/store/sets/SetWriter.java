package oneply.store.sets;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import oneply.lab.hash.Sha256;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.Move;
import oneply.store.Json;
import oneply.store.files.FileFaults;

/** Streams a new set to disk. Nothing of it shows before {@link #commit}, and closing without one discards it. */
public final class SetWriter implements AutoCloseable {
    private final SetStore store;
    private final Path folder;
    private final String name;
    private final int horizon;
    private final boolean overwrite;
    private final PartialFile positions;
    private final MessageDigest digest = Sha256.start();
    private final JsonGenerator out;
    private final SortedMap<String, Manifest.GroupSize> groups = new TreeMap<>();
    private int count;

    SetWriter(SetStore store, String name, int horizon, boolean overwrite) throws IOException {
        this.store = store;
        this.folder = store.folder();
        this.name = name;
        this.horizon = horizon;
        this.overwrite = overwrite;
        Files.createDirectories(folder);
        PartialFile.sweep(folder);
        positions = new PartialFile(folder);
        out = Json.MAPPER
                .createGenerator(new BufferedOutputStream(new DigestOutputStream(positions.stream(), digest), 1 << 16))
                .setRootValueSeparator(null);
    }

    public void add(LabelledPosition position) {
        add(position, position.position().legalMoves());
    }

    /** The same, for a caller that has the position's legal moves at hand. */
    public void add(LabelledPosition position, List<Move> legalMoves) {
        try {
            PositionLine.write(position, legalMoves, out);
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
        groups.merge(position.group(), Manifest.GroupSize.of(position.hard()), Manifest.GroupSize::plus);
        count++;
    }

    public int count() {
        return count;
    }

    public int count(String group) {
        Manifest.GroupSize size = groups.get(group);
        return size == null ? 0 : size.n();
    }

    /** The manifest's rename is the one step that changes what a reader sees. */
    public Manifest commit(Manifest.Origin origin) {
        try (PartialFile manifestFile = new PartialFile(folder)) {
            out.flush();
            positions.sync();
            Manifest manifest = new Manifest(name, Sha256.finish(digest), horizon, origin, count, groups);
            manifestFile.stream().write(manifest.toBytes());
            manifestFile.sync();
            // Another process may have taken the name while this one was labelling.
            store.requireWritable(name, overwrite);
            positions.renameTo(folder.resolve(manifest.positionsFile()));
            manifestFile.renameTo(folder.resolve(name + Manifest.SUFFIX));
            store.deletePositions(name, manifest.positionsFile());
            return manifest;
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    @Override
    public void close() {
        try {
            positions.close();
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }
}
