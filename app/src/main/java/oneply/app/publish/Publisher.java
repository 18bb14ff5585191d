package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.app.server.access.Censor;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.RunRecord;
import oneply.store.Json;
import oneply.store.files.FileFaults;
import oneply.store.journal.JournalCopy;
import oneply.store.journal.StoredRun;

/** Turns stored runs into files that need no server. They hold no key, local path or model address. */
public final class Publisher {

    private final Archive lab;
    private final Supplier<Censor> censor;
    private final Function<Path, Archive> opener;

    /** A site that has been written. */
    public record Published(List<String> runs, int files) {}

    /** {@code opener} opens another data folder, knowing the shipped sets and nothing of this machine. */
    public Publisher(Archive lab, Supplier<Censor> censor, Function<Path, Archive> opener) {
        this.lab = lab;
        this.censor = censor;
        this.opener = opener;
    }

    /** Derives a site again from its own raw events. It reads no data folder and calls nothing. */
    public SiteVerification verify(Path folder) {
        return Verifier.verify(folder, opener);
    }

    /** Writes a whole site or nothing. It replaces only an empty folder, or an unchanged site. */
    public Published publish(List<String> ids, Path out) {
        List<Manifest.Entry> entries = entries(ids);
        try {
            Path target =
                    Files.exists(out) ? out.toRealPath() : out.toAbsolutePath().normalize();
            requireOurs(target, out);
            try (Scratch staging = Scratch.beside(target)) {
                Manifest manifest = write(entries, new Folder(staging.resolve("new")));
                requireOurs(target, out);
                swap(staging, target);
                return new Published(
                        entries.stream().map(Manifest.Entry::id).toList(),
                        manifest.files().size() + 1);
            }
        } catch (IOException e) {
            throw new FaultException(
                    "cannot write " + out + ": " + FileFaults.reason(e) + ". Check the space and permissions.", e);
        }
    }

    /** Writes the same site as a zip that holds one folder, and leaves the stream open. */
    public void zip(List<String> ids, OutputStream out) throws IOException {
        try (Scratch staging = Scratch.anywhere()) {
            Path site = staging.resolve("oneply-site");
            Manifest manifest = write(entries(ids), new Folder(site));
            ZipOutputStream zip = new ZipOutputStream(out);
            for (String path : Stream.concat(Stream.of(Manifest.FILE), manifest.files().keySet().stream())
                    .toList()) {
                zip.putNextEntry(new ZipEntry(site.getFileName() + "/" + path));
                Files.copy(site.resolve(path), zip);
            }
            zip.finish();
        }
    }

    /** A value that changes when the site of these runs would, though their own events have not. */
    public Object siteEdition(List<String> ids) {
        return entries(ids).stream()
                .map(entry ->
                        List.of(entry, lab.runs().show(entry.id()).events().lastNumber()))
                .toList();
    }

    /** The same for one run's page. */
    public Object pageEdition(String id) {
        return entry(lab.runs().show(id));
    }

    /** Writes a run in any of its formats. HTML is one page that opens from disk. */
    public void export(RunView<?, ?> run, ExportFormat format, Writer out) throws IOException {
        if (format != ExportFormat.HTML) {
            run.export(format, out);
            return;
        }
        Redaction redaction = new Redaction(censor.get());
        Optional<String> page = run.censored(redaction::json).page();
        if (page.isPresent()) {
            out.append(page.get()).flush();
            return;
        }
        ObjectNode files = Json.MAPPER.createObjectNode().put(Viewer.LICENCES, Viewer.part(Viewer.LICENCES));
        ScreenData.ofPage(
                        lab,
                        entry(lab.runs().show(run.id())),
                        (path, content) -> files.set(path, Json.MAPPER.readTree(redaction.json(content))))
                .write();
        out.write(Viewer.selfContained(files));
        out.flush();
    }

    private List<Manifest.Entry> entries(List<String> ids) {
        return ids.stream()
                .flatMap(id -> withParts(lab.runs().show(id)))
                .map(run -> entry(run))
                .distinct()
                .toList();
    }

    private Manifest write(List<Manifest.Entry> entries, Folder site) throws IOException {
        try (Scratch work = Scratch.anywhere()) {
            copy(entries, work.home());
            try (Archive copy = opener.apply(work.home())) {
                return SiteFiles.write(copy, entries, site);
            }
        }
    }

    private Stream<RunView<?, ?>> withParts(RunView<?, ?> run) {
        try {
            List<RunView<?, ?>> all = new ArrayList<>(List.of(run));
            run.parts().forEach(id -> all.add(lab.runs().show(id)));
            return all.stream();
        } catch (NotFoundException deleted) {
            throw new NotReadyException(
                    "a run of study " + run.id() + " was deleted, so nobody could verify it. Run the study again.");
        }
    }

    private static <S, M> Manifest.Entry entry(RunView<S, M> run) {
        run.requireFormat(ExportFormat.HTML);
        return run.kind()
                .attempt(run)
                .map(attempt -> new Manifest.Entry(run.id(), attempt.number(), attempt.of()))
                .orElse(new Manifest.Entry(run.id(), null, null));
    }

    /** The site is derived from the redacted events, as a verifier will derive it. */
    private void copy(List<Manifest.Entry> entries, Path home) {
        Redaction redaction = new Redaction(censor.get());
        try (JournalCopy copy = new JournalCopy(home)) {
            for (Manifest.Entry entry : entries) {
                RunView<?, ?> run = lab.runs().show(entry.id()).censored(redaction::json);
                RunRecord record = run.record();
                copy.add(
                        record.id(),
                        record.kind(),
                        record.startedAt(),
                        record.productVersion(),
                        StoredRun.settingsJson(run.settings(), record.label()),
                        run.events().allEvents().iterator());
                run.events().gameScores().forEach(copy::addScores);
            }
        }
    }

    private static void requireOurs(Path target, Path named) throws IOException {
        Path parent = target.getParent();
        if (parent == null || !Files.isDirectory(parent) || (Files.exists(target) && !Files.isDirectory(target))) {
            throw new BadInputException("cannot publish to " + named + ": name a new folder in one that exists");
        }
        if (!Files.exists(target)) {
            return;
        }
        Folder folder = new Folder(target);
        JsonNode listed =
                folder.manifest().map(manifest -> manifest.path("files")).orElse(null);
        if (listed == null) {
            try (Stream<Path> inside = Files.list(target)) {
                if (inside.findAny().isPresent()) {
                    throw new BadInputException(
                            named + " is not empty, and oneply did not write it. Name a new or an empty folder.");
                }
            }
            return;
        }
        for (Map.Entry<String, String> file : folder.hashes().entrySet()) {
            if (!file.getValue().equals(listed.path(file.getKey()).textValue())) {
                throw new BadInputException(named + " holds " + file.getKey()
                        + ", which oneply did not write as it is now. Move that away, or name another folder.");
            }
        }
    }

    private static void swap(Scratch staging, Path target) throws IOException {
        boolean replacing = Files.exists(target);
        if (replacing) {
            Files.move(target, staging.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
        }
        try {
            Files.move(staging.resolve("new"), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (replacing) {
                Files.move(staging.resolve("old"), target, StandardCopyOption.ATOMIC_MOVE);
            }
            throw e;
        }
    }
}
