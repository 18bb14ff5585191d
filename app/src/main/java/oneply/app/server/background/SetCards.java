package oneply.app.server.background;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import oneply.app.report.Prose;
import oneply.app.runs.Runs;
import oneply.app.server.access.RefusedException;
import oneply.app.sets.Sets;
import oneply.lab.fault.FaultException;
import oneply.store.sets.SetStore;
import oneply.store.sets.Verification;
import oneply.store.sets.importing.ImportSettings;
import oneply.store.sets.importing.SetImport;

/** The position sets, with their jobs. */
public final class SetCards {
    public static final long MOST_UPLOAD_BYTES = 512L << 20;

    private static final String SHELF = "set";
    private static final int LONGEST_FILE_NAME = 100;

    private final Sets sets;
    private final Runs runs;
    private final Jobs jobs;
    private final Path home;

    public SetCards(Sets sets, Runs runs, Jobs jobs, Path home) {
        this.runs = runs;
        this.sets = sets;
        this.jobs = jobs;
        this.home = home;
    }

    public List<ListedSet> list() {
        Map<String, List<String>> unfinished = runs.unfinishedBySet();
        return sets.list().stream()
                .map(set -> new ListedSet(
                        set,
                        jobs.activity(SHELF, set.name()).given(set.problem() == null),
                        unfinished.getOrDefault(set.name(), List.of())))
                .toList();
    }

    public Job verify(String name) {
        var unused = sets.summary(name);
        return jobs.start(SHELF, name, Job.Action.VERIFY, progress -> {
            Verification found = sets.verify(name, Runtime.getRuntime().availableProcessors(), progress);
            return new Jobs.Result(
                    found, found.verified() ? null : name + " does not verify: " + firstDifference(found));
        });
    }

    /** Returns once the file has arrived. {@code fileName} is only ever shown: it names nothing on this machine. */
    public Job upload(InputStream content, String fileName, ImportSettings settings) {
        String shown = Prose.clip(Prose.plain(fileName).replaceFirst("(?s).*[/\\\\]", ""), LONGEST_FILE_NAME);
        Path file = receive(content);
        try {
            // Only now, since a browser that is still sending would see a broken connection instead of the reason.
            SetImport.check(new SetStore(home.resolve("sets")), settings);
            return jobs.start(SHELF, settings.name(), Job.Action.IMPORT, progress -> {
                try {
                    return new Jobs.Result(sets.importUpload(file, shown, settings, progress), null);
                } finally {
                    discard(file);
                }
            });
        } catch (RuntimeException e) {
            discard(file);
            throw e;
        }
    }

    public void remove(String name) throws InterruptedException {
        jobs.requireIdle(SHELF, name);
        sets.remove(name);
        jobs.forgetFailure(SHELF, name);
    }

    public static RefusedException tooLarge() {
        return new RefusedException(
                RefusedException.Reason.TOO_LARGE,
                "An upload may have " + (MOST_UPLOAD_BYTES >> 20) + " MiB at most. Compress it, or split it.");
    }

    private static String firstDifference(Verification found) {
        Verification.Difference first = found.differences().get(0);
        return (first.line() == null ? "" : "line " + first.line() + ": ")
                + first.reason()
                + (found.differenceCount() > 1 ? " (and " + (found.differenceCount() - 1) + " more)" : "");
    }

    private Path receive(InputStream content) {
        Path file = home.resolve("uploads").resolve(UUID.randomUUID() + ".part");
        boolean whole = false;
        try {
            discardAbandoned(Files.createDirectories(file.getParent()));
            try (OutputStream out = Files.newOutputStream(file)) {
                byte[] buffer = new byte[1 << 16];
                long size = 0;
                for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                    size += read;
                    if (size > MOST_UPLOAD_BYTES) {
                        throw tooLarge();
                    }
                    out.write(buffer, 0, read);
                }
            }
            whole = true;
            return file;
        } catch (IOException e) {
            throw new FaultException("the upload broke off (" + e + "). Nothing was stored.", e);
        } finally {
            if (!whole) {
                discard(file);
            }
        }
    }

    /** What a killed server left. A younger file may be another server's. */
    private static void discardAbandoned(Path uploads) throws IOException {
        long yesterday = Instant.now().minus(Duration.ofDays(1)).toEpochMilli();
        try (Stream<Path> files = Files.list(uploads)) {
            files.filter(file ->
                            file.toString().endsWith(".part") && file.toFile().lastModified() < yesterday)
                    .forEach(SetCards::discard);
        }
    }

    private static void discard(Path file) {
        var unused = file.toFile().delete();
    }
}
