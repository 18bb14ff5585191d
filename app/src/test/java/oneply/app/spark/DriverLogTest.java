package oneply.app.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
}
