package oneply.app.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import oneply.app.models.ModelCopy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DriverLogTest {
    @Test
    void onlyTheLogOfAFailureOutlastsTheNextJob(@TempDir Path home) throws IOException {
        Path kept;
        Path killed;
        try (DriverLog failed = new DriverLog(home)) {
            kept = failed.keep();
            Files.writeString(failed.file(), "its last words");
            killed = Path.of(failed.file().getParent() + "0");
        }
        Files.createFile(Files.createDirectory(killed).resolve("lock"));
        Files.writeString(killed.resolve("driver.log"), "cut short");

        try (DriverLog next = new DriverLog(home)) {
            Files.writeString(next.file(), "all well");
        }

        assertThat(home.resolve("spark").toFile().listFiles()).containsExactly(kept.toFile());
        assertThat(kept).hasContent("its last words");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
    void aFailureNamesALogThatIsThere(@TempDir Path home) {
        ProcessBuilder submit = new ProcessBuilder("sh", "-c", "echo 'Error: no master' >&2; exit 3");
        ModelCopy model = new ModelCopy("random", home.toString(), "{}", Map.of(), Map.of());
        SparkCluster.Options options =
                new SparkCluster.Options("local", new DriverLog(home), 1, Duration.ofHours(1), note -> {});

        Throwable fault = catchThrowable(() -> SparkCluster.start(submit, model, options));

        assertThat(fault).hasMessageContaining("status 3: Error: no master");
        assertThat(Path.of(fault.getMessage().replaceFirst(".*Its log is ", "")))
                .hasContent("Error: no master");
    }
}
