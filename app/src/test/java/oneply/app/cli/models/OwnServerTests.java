package oneply.app.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import oneply.app.testing.Cli;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class OwnServerTests {
    @TempDir
    Path home;

    @Test
    void theExampleServerPassesTheCheckAndABenchmarkWithNoLostCall() throws Exception {
        Process server = new ProcessBuilder(
                        Prerequisites.program("python3").toString(),
                        Prerequisites.checkout()
                                .resolve("docs/examples/server.py")
                                .toString(),
                        "0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            Cli cli = declared(server.inputReader().readLine());
            assertThat(cli.json("models", "check", "mine").path("questions").findValuesAsText("type"))
                    .contains("choice", "yes/no", "score");
            JsonNode run = cli.json("bench", "--model", "mine", "--limit", "40", "--concurrency", "1");
            assertThat(run.path("status").asText()).isEqualTo("finished");
            assertThat(run.path("calls").asInt()).isEqualTo(120);
        } finally {
            server.destroy();
        }
    }

    @Test
    void theDocumentedRequestIsSentAndTheDocumentedReplyPasses() throws Exception {
        List<String> blocks = Pattern.compile("(?s)```json\\R(.*?)```")
                .matcher(Files.readString(Prerequisites.checkout().resolve("docs/own-server.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        try (FakeServer server = FakeServer.start(Dialect.VLLM).always(Behaviour.status(200, blocks.get(1)))) {
            assertThat(declared(server.origin()).run("models", "check", "mine").status())
                    .isZero();
            JsonNode documented = new ObjectMapper().readTree(blocks.get(0)).path("questions");
            assertThat(server.received())
                    .map(call -> call.body().path("questions").elements().next())
                    .containsExactlyElementsOf(documented);
        }
    }

    @Test
    void aServerThatOnlyChoosesFailsTheCheckAndIsToldTheField() {
        try (FakeServer server = FakeServer.start(Dialect.VLLM)
                .always(Behaviour.edited(
                        reply -> reply.withObject("/answers/mate1").remove("noul")))) {
            Cli.Result check = declared(server.origin()).run("models", "check", "mine");
            assertThat(check.status()).isOne();
            assertThat(check.out()).contains("not a yes/no question", "has no \"noul\", the probability of yes");
        }
    }

    @Test
    void aReportNamesFailedAttempts() {
        try (FakeServer server =
                FakeServer.start(Dialect.VLLM).behaving(call -> call == 2 ? ErrorReply.HTML_502 : Behaviour.ANSWER)) {
            Cli cli = declared(server.origin());
            String note = "1 of the calls failed. Once: The server failed (HTTP 502)";
            assertThat(cli.run("bench", "--model", "mine", "--limit", "2").out())
                    .contains(note);
            assertThat(cli.run("runs", "export", "last", "--format", "md").out())
                    .contains(note);
        }
    }

    private Cli declared(String url) {
        Cli cli = Cli.in(home);
        cli.json("models", "add", "mine", "--url", url, "--format", "systemone", "--model", "example");
        return cli;
    }
}
