package oneply.app.cli.sets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SetsCommandTest {
    @TempDir
    Path home;

    private Cli cli;
    private String file;

    private List<Path> files(String part) throws IOException {
        try (Stream<Path> all = Files.list(home.resolve("sets"))) {
            return all.filter(path -> path.getFileName().toString().contains(part))
                    .toList();
        }
    }

    @BeforeEach
    void writeAFile() throws IOException {
        cli = Cli.in(home);
        file = Files.writeString(home.resolve("in.epd"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\nnonsense\n")
                .toString();
    }

    @Test
    void importExportAndRemove() {
        JsonNode report = cli.json("sets", "import", file, "--name", "mine");
        assertThat(Stream.of("/imported", "/agreed", "/disagreed", "/skipped/0/line")
                        .map(field -> report.at(field).asText()))
                .containsExactly("1", "1", "0", "2");
        assertThat(report.at("/skipped/0/reason").asText()).contains("not a FEN");
        assertThat(report.get("sha256").asText()).hasSize(64);
        assertThat(cli.run("sets", "export", "mine").out())
                .contains("\"id\":\"line1\"", "\"mate_in\":1", "\"a1a8\":1", "\"e1e2\":null");
        assertThat(cli.run("sets", "import", file, "--name", "mine").status()).isEqualTo(2);
        assertThat(cli.run("sets", "import", file, "--name", "deep", "--horizon", "6")
                        .err())
                .contains("from 2 to 5");
        assertThat(cli.run("sets", "remove", "mine").status()).isZero();
        assertThat(cli.json("sets", "list")).hasSize(5);
    }

    @Test
    void anEditedSetFailsToVerifyAndCannotBeRun() throws IOException {
        cli.json("sets", "import", file, "--name", "mine");
        assertThat(cli.run("sets", "verify", "mine").status()).isZero();
        Files.writeString(files(".jsonl").get(0), "\n", StandardOpenOption.APPEND);
        assertThat(cli.run("sets", "verify", "mine").status()).isEqualTo(1);
        assertThat(cli.run("sets", "list").out()).containsPattern("mine +changed");
        assertThat(cli.run("bench", "--model", "random", "--set", "mine").err()).contains("mine has changed");
    }

    @Test
    @Timeout(120)
    @DisabledOnOs(OS.WINDOWS)
    void aKilledImportLeavesTheOldSetAndIsSweptByTheNext() throws Exception {
        String before =
                cli.json("sets", "import", file, "--name", "mine").get("sha256").asText();
        // The import reads a pipe that stays open, so it is certain to be unfinished when it is killed.
        Process importing = cli.spawn(
                home.resolve("log"),
                "sets",
                "import",
                "/dev/stdin",
                "--name",
                "mine",
                "--overwrite",
                "--horizon",
                "2",
                "--threads",
                "1");
        try (OutputStream rows = importing.getOutputStream()) {
            for (String name : List.of("selfplay-mate1", "selfplay-mate2", "selfplay-quiet")) {
                rows.write(cli.run("sets", "export", name).out().getBytes(UTF_8));
            }
            rows.flush();
            while (files(".partial").stream()
                    .allMatch(partial -> partial.toFile().length() == 0)) {
                Thread.sleep(20);
            }
            cli.json("sets", "import", file, "--name", "beside");
            assertThat(files(".partial")).as("a live import is not swept").hasSize(1);
            importing.toHandle().destroyForcibly();
            importing.waitFor();
        } finally {
            importing.destroyForcibly();
        }
        assertThat(cli.json("sets", "list").get(6).get("sha256").asText()).isEqualTo(before);
        assertThat(cli.run("sets", "verify", "mine").status()).isZero();
        cli.json("sets", "import", file, "--name", "after");
        assertThat(files(".partial")).isEmpty();
    }

    @Test
    void aSourceCannotSteerTheTerminal() {
        assertThat(cli.run("sets", "import", file, "--name", "mine", "--source", "club\033[2J")
                                .out()
                        + cli.run("sets", "list").out())
                .contains("club [2J")
                .doesNotContain("\033");
    }
}
