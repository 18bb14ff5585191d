package oneply.app.spark;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.app.publish.Scratch;
import oneply.store.files.FileFaults;
import org.jspecify.annotations.Nullable;

/** Spark's own output. It lasts only if Spark fails: what a killed oneply leaves goes with the next job. */
final class DriverLog implements AutoCloseable {
    private final Path folder;
    private final Scratch scratch;
    private @Nullable Path kept;

    DriverLog(Path home) {
        folder = home.resolve("spark");
        try {
            scratch = Scratch.beside(Files.createDirectories(folder).resolve("driver"));
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    Path file() {
        return scratch.resolve("driver.log");
    }

    /** Where it will be once it is closed. */
    Path keep() {
        try {
            if (kept == null) {
                kept = Files.createTempFile(folder, "driver-", ".log");
            }
            return kept;
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    @Override
    public void close() {
        try (scratch) {
            if (kept != null) {
                Files.copy(file(), kept, REPLACE_EXISTING);
            }
        } catch (IOException ignored) {
            // The run's own result matters more, and the next job clears up.
        }
    }
}
