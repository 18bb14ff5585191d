package oneply.app.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is refused before Spark starts, and before a run is stored. */
class SparkRefusalsTest {
    @TempDir
    Path scratch;

    private Cli cli;

    @BeforeEach
    void open() {
        cli = Cli.in(scratch.resolve("home"));
    }

    private String refusal(int status, String... args) {
        Cli.Result result = cli.run(args);
        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(cli.json("runs", "list")).isEmpty();
        return result.err();
    }

    @Test
    void aPaidModelIsRefusedWithTheReasonEvenWithoutItsKey() {
        assertThat(refusal(2, "bench", "--model", "jev", "--spark", "local")).contains("jev is paid", "billed twice");
        assertThat(refusal(2, "skills", "--model", "jev", "--spark", "local", "--dry-run"))
                .contains("billed twice");
    }

    @Test
    void aMissingSparkSaysWhatToInstall() {
        assertThat(refusal(2, "bench", "--model", "random", "--spark", "local"))
                .contains("spark-submit is not on the PATH", "pip install pyspark");
        cli = cli.with("SPARK_HOME", scratch.toString());
        assertThat(refusal(2, "bench", "--model", "random", "--spark", "local"))
                .contains("SPARK_HOME names " + scratch);
    }

    @Test
    void aModelThatIsAbsentHereIsRefusedAsEver() {
        cli = cli.with("HF_HOME", scratch.toString());

        assertThat(refusal(2, "bench", "--model", "laya", "--spark", "local")).contains("oneply models download laya");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "makes a Unix program")
    void aMasterThatDoesNotListenIsNamed() throws IOException {
        Files.createFile(
                Files.createDirectory(scratch.resolve("bin")).resolve("spark-submit"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        cli = cli.with("SPARK_HOME", scratch.toString());
        String master;
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            master = "spark://127.0.0.1:" + closed.getLocalPort();
        }

        assertThat(refusal(1, "bench", "--model", "random", "--spark", master))
                .contains("cannot reach the Spark master " + master, "Connection refused");
        assertThat(refusal(2, "bench", "--model", "random", "--spark", "spark://127.0.0.1"))
                .contains("needs a host and a port");
    }

    @Test
    void aCommandThatAsksNoModelDoesNotIgnoreIt() {
        String file = scratch.resolve("questions.jsonl").toString();

        assertThat(refusal(2, "bench", "--export", file, "--spark", "local")).contains("ask no model");
    }

    @Test
    void otherKindsOfRunHaveNoSpark() {
        assertThat(refusal(2, "probe", "--model", "random", "--spark", "local")).contains("Unknown option");
        cli.json("probe", "--model", "random", "--limit", "4", "--max-calls", "1");

        assertThat(cli.run("runs", "resume", "last", "--spark", "local").err()).contains("is a probe");
    }
}
