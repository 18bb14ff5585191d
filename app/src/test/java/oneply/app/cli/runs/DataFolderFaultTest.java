package oneply.app.cli.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.RunResults;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Fen;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes whose writes the system refuses. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs ulimit and POSIX permissions")
class DataFolderFaultTest {
    // In blocks of 512 bytes: room for SQLite's native library, which is unpacked at each start, and little else.
    private static final List<String> SMALL_DISK = List.of("sh", "-c", "ulimit -f 3000 && exec \"$@\"", "sh");

    private Path home;
    private String positions;
    private Cli cli;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        home = folder.resolve("home");
        cli = Cli.in(home);
        positions = Files.write(
                        folder.resolve("positions.fen"),
                        RandomPlay.positions(4, 8000).stream().map(Fen::write).toList())
                .toString();
        cli.json("sets", "import", positions, "--name", "mine", "--horizon", "2", "--limit", "5");
    }

    @Test
    void aRunThatFillsTheDiskResumesToTheSameResult() throws Exception {
        String[] bench = {"bench", "--model", "checks", "--limit", "200"};
        assertThat(failure(SMALL_DISK, bench)).contains("journal.db", "full", "oneply runs resume");
        assertThat(cli.json("runs", "show", "last").at("/counts/scored").asInt())
                .isBetween(1, 199);

        cli.json("runs", "resume", "last");
        RunResults resumed = RunResults.ofLast(cli);
        cli.json(bench);
        assertThat(resumed).isEqualTo(RunResults.ofLast(cli));
    }

    @Test
    void anImportThatFillsTheDiskKeepsTheOldSet() throws Exception {
        List<Path> before = files();
        assertThat(failure(SMALL_DISK, "sets", "import", positions, "--name", "mine", "--horizon", "2", "--overwrite"))
                .contains("cannot write in " + home, "room");
        assertThat(files()).isEqualTo(before);
        assertThat(cli.run("sets", "verify", "mine").status()).isZero();
    }

    @Test
    void aReadOnlyFolderIsNamedAndLeftSound() throws Exception {
        String id = cli.json("bench", "--model", "checks", "--set", "mine")
                .get("id")
                .asText();
        List<Path> before = files();
        before.forEach(file -> file.toFile().setWritable(false, false));
        // The superuser writes anywhere, so the child gives that power up.
        List<String> bound = Files.isWritable(home)
                ? List.of(Prerequisites.program("setpriv").toString(), "--bounding-set=-dac_override")
                : List.of();
        try {
            assertThat(failure(bound, "bench", "--model", "checks")).contains(home.toString(), "writable");
            assertThat(failure(bound, "sets", "import", positions, "--name", "more"))
                    .contains(home.toString(), "writable");
        } finally {
            before.forEach(file -> file.toFile().setWritable(true));
        }
        assertThat(files()).isEqualTo(before);
        assertThat(cli.json("runs", "list").findValuesAsText("id")).containsOnlyOnce(id);
        assertThat(cli.json("bench", "--model", "checks", "--set", "mine")
                        .get("status")
                        .asText())
                .isEqualTo("finished");
    }

    private String failure(List<String> wrapper, String... args) throws Exception {
        ProcessBuilder builder = cli.process(args).redirectErrorStream(true);
        builder.command().addAll(0, wrapper);
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isEqualTo(1);
        assertThat(said).doesNotContain("Exception", "unexpected");
        return said;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.sorted().toList();
        }
    }
}
