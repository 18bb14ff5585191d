package oneply.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.app.testing.Cli;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @TempDir
    Path home;

    @Test
    void aRunHasTheFieldsThatScriptsRelyOn() {
        JsonNode run = Cli.in(home)
                .json("bench", "--model", "solver", "--limit", "40", "--format", "pieces", "--options", "all");
        assertThat(run.fieldNames())
                .toIterable()
                .contains("id", "kind", "status", "stop_reason", "settings", "calls", "cost_usd");
        assertThat(run.at("/groups/mate3").fieldNames())
                .toIterable()
                .contains(
                        "n",
                        "accuracy",
                        "accuracy_low",
                        "accuracy_high",
                        "chance",
                        "check_spotter",
                        "fewest_replies",
                        "mean_regret");
        assertThat(run.at("/groups/mate3/accuracy").asDouble()).isEqualTo(1);
        assertThat(run.at("/groups/quiet/accuracy").isNull()).isTrue();
        assertThat(run.at("/mate1/auc").asDouble()).isEqualTo(1);
        assertThat(run.at("/depth/accuracy").asDouble()).isEqualTo(1);
        assertThat(Cli.in(home).json("runs", "list")).containsExactly(run);
    }

    @Test
    void onRealPuzzlesTheCheckSpotterScoresWhatIsExpectedOfIt() {
        Cli cli = Cli.in(home);
        cli.json(
                "sets",
                "import",
                Prerequisites.shared("data/lichess/mateIn2.csv").toString(),
                "--name",
                "puzzles",
                "--horizon",
                "2");
        JsonNode mate2 = cli.json(
                        "bench", "--model", "checks", "--set", "puzzles", "--options", "all", "--questions", "combined")
                .at("/groups/mate2");
        assertThat(mate2.get("check_spotter").asDouble())
                .isBetween(0.54, 0.58)
                .isBetween(
                        mate2.get("accuracy_low").asDouble(),
                        mate2.get("accuracy_high").asDouble());
        assertThat(mate2.get("fewest_replies").asDouble()).isBetween(0.78, 0.82);
    }

    @ParameterizedTest
    @CsvSource({
        "bench --model nobody, nobody",
        "bench --model random --set nothing, nothing",
        "bench --model random --limit 0, --limit",
        "bench --model random --options 1, --options",
        "bench --model random --options many, many",
        "bench --model random --alpha 1, --alpha",
        "bench --model random --concurrency 0, --concurrency",
        "bench --model random --format picture, picture",
        "bench --model jev, TYPESAFE_API_KEY",
        "runs show last, no run yet"
    })
    void badInputIsNamedWithoutATraceAndStoresNothing(String command, String cause) {
        Cli.Result result = Cli.in(home).run(command.split(" ", -1));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause).doesNotContain("\tat ");
        assertThat(result.out()).isEmpty();
        assertThat(Cli.in(home).json("runs", "list")).isEmpty();
    }

    @Test
    void aRunDoesNotResumeOnAnotherSetOfTheSameName() throws IOException {
        Cli cli = Cli.in(home);
        Path file = Files.writeString(home.resolve("one.fen"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n");
        cli.json("sets", "import", file.toString(), "--name", "mine");
        assertThat(cli.run("bench", "--model", "random", "--set", "mine", "--max-calls", "1")
                        .err())
                .contains("runs resume", "--max-calls");
        Files.writeString(file, "6k1/5ppp/8/8/8/8/8/1R2K3 w - - 0 1\n");
        cli.json("sets", "import", file.toString(), "--name", "mine", "--overwrite");
        assertThat(cli.run("runs", "resume", "last", "--max-calls", "9").err()).contains("no longer the one");
    }

    @Test
    void whatASetSaysOfItselfReachesTheResult() throws IOException {
        Cli cli = Cli.in(home);
        Path game = Files.writeString(home.resolve("game.pgn"), "[Event \"?\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
        cli.json("sets", "import", game.toString(), "--name", "plies", "--every-position");
        assertThat(cli.json("bench", "--model", "random", "--set", "plies")
                        .get("cautions")
                        .toString())
                .contains("plies: ");
    }

    @Test
    void aRefusedExportLeavesTheOldFile() throws IOException {
        Cli cli = Cli.in(home);
        cli.json("bench", "--model", "random", "--limit", "4");
        Path file = Files.writeString(home.resolve("report"), "precious");
        assertThat(cli.run("runs", "export", "last", "--format", "pgn", "--out", file.toString())
                        .err())
                .contains("jsonl, csv, md");
        assertThat(file).hasContent("precious");
        cli.json("runs", "delete", "last");
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void aReaderThatLeavesEarlyGetsNoComplaint() throws Exception {
        Cli cli = Cli.in(home);
        cli.json("bench", "--model", "random", "--limit", "100");
        Process export = cli.process("runs", "export", "last").start();
        export.getInputStream().close();
        assertThat(export.getErrorStream()).isEmpty();
        assertThat(export.waitFor()).isEqualTo(141);
    }
}
