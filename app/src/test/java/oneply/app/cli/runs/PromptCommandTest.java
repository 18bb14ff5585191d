package oneply.app.cli.runs;

import static oneply.app.testing.Cli.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import oneply.store.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PromptCommandTest {
    private final FakeServer server = FakeServer.start(Dialect.SGLANG);
    private Path home;
    private Path prompt;
    private Cli cli;

    @BeforeEach
    void declare(@TempDir Path folder) throws IOException {
        home = folder;
        prompt = Files.copy(Prerequisites.checkout().resolve("docs/examples/terse.txt"), home.resolve("terse.txt"));
        cli = Cli.in(home);
        cli.json("models", "add", "served", "--url", server.url(), "--format", "systemone", "--model", "m");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bench --limit 4", "grade --limit 5", "skills --skill check --skill mate1 --limit 2"})
    void aRunResumesAndVerifiesWithoutItsFileAndIsMarked(String command) throws IOException {
        String id = cli.json(words(command, "--model", "served", "--max-calls", 3, "--prompt", prompt))
                .path("id")
                .asText();
        Files.delete(prompt);
        JsonNode run = cli.json(words("runs resume last --max-calls 100"));

        assertThat(run.path("status").asText()).isEqualTo("finished");
        assertThat(server.received())
                .hasSizeGreaterThan(3)
                .allSatisfy(call -> assertThat(call.body().toString())
                        .contains(" to move. Castling: ")
                        .doesNotContain("FEN", "strongest", "+", "#"));
        assertThat(run.path("cautions").toString()).contains("the prompt terse", "cannot check");
        assertThat(cli.run("runs", "list").out()).contains("served (prompt terse)");
        assertThat(cli.run(words("runs export last --format md")).out())
                .contains("\n    What is the best move for {side}?");
        cli.json(words("publish last --out", home.resolve("site")));
        assertThat(cli.json(words("verify", home.resolve("site")))
                        .path("answers_from_raw_replies")
                        .asInt())
                .isEqualTo(server.calls());

        cli.json(words(command, "--model", "served"));
        assertThat(cli.json("compare", id, "last").path("cautions").toString())
                .containsPattern("differ in prompt \\(\\w{8} against standard\\)|read different prompts");
    }

    @Test
    void exportedQuestionsAreThoseThatAreSent() throws IOException {
        Path questions = home.resolve("questions.jsonl");
        String command = "bench --limit 1 --set selfplay-mate2 --questions combined --prompt";
        cli.json(words(command, prompt, "--export", questions));
        cli.json(words(command, prompt, "--model", "served"));

        ObjectNode row = (ObjectNode) Json.MAPPER.readTree(questions.toFile());
        assertThat(row.retain("state", "questions").toString())
                .isEqualTo(((ObjectNode) server.received().get(0).body())
                        .without("model")
                        .toString());
    }

    @Test
    void twinsAreShownWithTheStatementThatWasSent() throws IOException {
        Files.writeString(prompt, "version: 1\n[skill]\nTrue or false? {statement}\n");
        String id = cli.json(words("skills --model served --skill check --limit 1 --prompt", prompt))
                .path("id")
                .asText();
        String sent = server.received()
                .get(0)
                .body()
                .at("/questions/check/instructions")
                .asText();
        cli.json(words("publish last --out", home.resolve("site")));

        assertThat(sent).startsWith("True or false? ");
        assertThat(cli.run(words("runs export last --format csv")).out()).contains(sent);
        assertThat(home.resolve("site/runs/" + id + "/twins.json")).content().contains(sent);
    }

    @Test
    void aBaselineAnswersAsWithoutItAndSaysSo() {
        JsonNode plain = cli.json(words("bench --model one-ply --limit 8"));
        JsonNode prompted = cli.json(words("bench --model one-ply --limit 8 --prompt", prompt));

        assertThat(prompted.path("groups")).isEqualTo(plain.path("groups"));
        assertThat(prompted.path("cautions").toString()).contains("changes none of its answers");
    }

    @Test
    void theMoveQuestionAloneTakesOneCallAndScoresNoOther() {
        JsonNode whole = cli.json(words("bench --model served --limit 8"));
        JsonNode alone = cli.json(words("bench --model served --limit 8 --questions move"));

        assertThat(alone.path("calls").asInt()).isEqualTo(8);
        assertThat(alone.path("groups")).isEqualTo(whole.path("groups"));
        assertThat(List.of("/mate1/n", "/depth/n", "/counts/refused", "/refusals/mate1/n"))
                .allMatch(count -> alone.at(count).asInt(-1) == 0);
        assertThat(cli.run(words("runs export last --format md")).out()).doesNotContain("mate1 AUC", "refused mate1");
        cli.json(words("publish last --out", home.resolve("site")));
        cli.json(words("verify", home.resolve("site")));
        assertThat(cli.run(words("probe --model random --questions move")).err())
                .contains("one of separate, combined, not");
    }
}
