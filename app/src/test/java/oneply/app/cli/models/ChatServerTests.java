package oneply.app.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model that would rather write prose, behind a server that lists one label of each question. */
class ChatServerTests {
    private static final String LOW = "The label mass is low";
    private static final String UNLISTED = "The server's list of likeliest tokens";

    private final FakeServer server = FakeServer.start(Dialect.CHAT).always(Behaviour.edited(reply -> {
        ArrayNode list = ((ArrayNode) reply.at("/choices/0/logprobs/content/0/top_logprobs")).removeAll();
        list.addObject().put("token", "The").put("logprob", Math.log(0.4));
        for (String label : new String[] {"A", "No", "0"}) {
            list.addObject().put("token", label).put("logprob", Math.log(0.1));
        }
    }));
    private Cli cli;

    @BeforeEach
    void declare(@TempDir Path home) {
        cli = Cli.in(home);
        cli.json("models", "add", "talker", "--format", "chat", "--url", server.origin(), "--model", "m");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBenchmarkCountsEveryCallAndGivesNoCreditForABound() {
        JsonNode run = cli.json("bench", "--model", "talker", "--limit", "12");
        assertThat(run.path("calls").asInt()).isEqualTo(server.calls()).isEqualTo(36);
        assertThat(run.path("cautions").toString()).contains(LOW, UNLISTED, "12 of 12 move answers");
        int right = 0;
        int mates = 0;
        for (JsonNode group : run.path("groups")) {
            if (group.path("accuracy").isNumber()) {
                right += (int) Math.round(
                        group.path("accuracy").asDouble() * group.path("n").asInt());
                mates += group.path("n").asInt();
            }
        }
        assertThat(run.at("/calibration/log_loss/floored").asInt()).isPositive().isEqualTo(mates - right);
        String other = cli.json("bench", "--model", "random", "--limit", "12")
                .path("id")
                .asText();
        assertThat(cli.run("compare", run.path("id").asText(), other).out()).contains("talker: " + LOW);
    }

    @Test
    void everyOtherResultCarriesTheCautions() {
        for (String command : new String[] {
            "models check talker",
            "skills --model talker --limit 1",
            "probe --model talker --limit 2",
            "play --white talker --black random --max-calls 3",
            "rate --model talker --reference random --max-calls 3"
        }) {
            assertThat(cli.run(command.split(" ", -1)).out()).as(command).contains(LOW, UNLISTED);
        }
    }

    @Test
    void aRecalibrationCarriesThemToo() {
        cli.json("bench", "--model", "talker", "--set", "selfplay-mate1", "--limit", "15");
        assertThat(cli.json("calibrate", "last").path("cautions").toString())
                .contains(LOW, UNLISTED, "15 of 15 move answers");
    }

    @Test
    void theLimitOfOptionsIsSaidOnAddingAndWithAGame() {
        assertThat(cli.run("models", "add", "other", "--format", "chat", "--preset", "llama.cpp")
                        .out())
                .contains("at most 26 options");
        assertThat(cli.run("play", "--white", "talker", "--black", "random", "--max-calls", "1")
                        .out())
                .contains("talker (at most 26 options)");
    }

    @Test
    void aQuizAsksOneQuestionACallAndResumesInsideARow(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("tickets.jsonl"), Tickets.rows(4))
                .toString();
        assertThat(cli.json("quiz", file, "--model", "talker", "--dry-run")
                        .path("calls")
                        .asInt())
                .isEqualTo(12);
        assertThat(cli.json("quiz", file, "--model", "talker", "--max-calls", "4", "--concurrency", "1")
                        .path("answered")
                        .asInt())
                .isEqualTo(1);
        assertThat(cli.run("runs", "resume", "last", "--max-calls", "12").out())
                .contains(LOW, UNLISTED, "Rows answered: 4 of 4");
        assertThat(server.calls()).isEqualTo(12);
        assertThat(cli.run("compare", "last", "last").out()).contains(LOW);
        String site = folder.resolve("site").toString();
        cli.json("publish", "last", "--out", site);
        assertThat(cli.json("verify", site).path("answers_from_raw_replies").asInt())
                .isEqualTo(12);
    }

    @Test
    void combinedQuestionsAreRefusedBeforeAnyCall() {
        Cli.Result result = cli.run("bench", "--model", "talker", "--questions", "combined");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("one question in a call");
        assertThat(server.calls()).isZero();
    }
}
