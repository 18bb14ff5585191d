package oneply.app.cli.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.download.testing.FileServer;
import oneply.engines.testing.FakeEngine;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnginesCommandTests {
    @TempDir
    Path home;

    @Test
    void anInstallShowsItsTermsAndContactsNothingBeforeAYes() {
        try (FileServer registry = new FileServer()) {
            Cli cli = Cli.in(home)
                    .with("ONEPLY_NPM_REGISTRY", registry.address("").toString());
            String source = registry.serve("/stockfish/-/stockfish-19.0.0.tgz", new byte[9])
                    .toString();
            Cli.Result declined = cli.run("engines", "install", "stockfish-19");
            assertThat(declined.status()).isNotZero();
            assertThat(declined.err()).contains(source, "GPL-3.0", "161 MB", "--yes");
            assertThat(registry.requests()).isEmpty();
            assertThat(home.resolve("consents.json")).doesNotExist();

            Cli.Result wrongFile = cli.typing("y\n").run("engines", "install", "stockfish-19");
            assertThat(wrongFile.status()).isEqualTo(1);
            assertThat(wrongFile.err()).contains("9 bytes there");
            JsonNode cards = cli.json("engines", "list");
            assertThat(cards.findValuesAsText("state")).containsExactly("ready", "absent");
            assertThat(cards.findValuesAsText("reference")).containsExactly("true", "false");
            assertThat(cards.get(1).path("consent_time").isTextual()).isTrue();
        }
    }

    @Test
    void addsOnlyAnEngineThatWorksUnderAFreeName() throws Exception {
        Cli cli = Cli.in(home);
        String node = Prerequisites.program("node").toString();
        String script = FakeEngine.script(home).toString();
        assertThat(cli.run("engines", "add", "mine", "--path", node, "--arg", script, "--arg", "illegal")
                        .err())
                .contains("illegal move e2e5");
        assertThat(cli.run("engines", "add", "mine", "--path", home + "/absent").err())
                .contains("does not exist");
        assertThat(cli.json("engines", "add", "mine", "--path", node, "--arg", script, "--arg", "good")
                        .path("title")
                        .asText())
                .isEqualTo("Fake 1.0");
        for (String name : List.of("mine", "random", "stockfish", "human", "a:b")) {
            Cli.Result refused = cli.run("engines", "add", name, "--path", node, "--arg", script, "--arg", "good");
            assertThat(refused.status()).as(name).isEqualTo(2);
        }
        assertThat(cli.run("engines", "list").out()).contains("mine", node);
        assertThat(cli.run("engines", "remove", "mine").status()).isZero();
        assertThat(cli.json("engines", "list").size()).isEqualTo(2);
    }

    @Test
    void engineDistractorsGiveEveryModelOneSheetAtAnyConcurrencyAndAcrossAResume() {
        Cli cli = Cli.in(home);
        JsonNode run = cli.json("bench --model one-ply --limit 8 --distractors engine --concurrency 1".split(" ", -1));
        assertThat(run.at("/settings/engine").asText()).startsWith("Stockfish 19 Lite");
        List<String> sheets = sheets(cli);
        cli.json("bench --model random --limit 8 --distractors engine --concurrency 2 --max-calls 9".split(" ", -1));
        cli.json("runs", "resume", "last", "--max-calls", "100");
        assertThat(sheets(cli)).hasSize(8).isEqualTo(sheets);
        cli.json("bench --model random --limit 8".split(" ", -1));
        assertThat(sheets(cli)).isNotEqualTo(sheets);
    }

    private static List<String> sheets(Cli cli) {
        return cli.run("runs", "export", "last", "--format", "jsonl")
                .out()
                .lines()
                .map(line -> new Cli.Result(0, line, "").json())
                .filter(event -> event.findPath("questions").isArray())
                .map(posed -> posed.findValue("fen") + " " + posed.findValue("questions"))
                .sorted()
                .toList();
    }
}
