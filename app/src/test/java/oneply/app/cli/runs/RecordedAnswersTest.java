package oneply.app.cli.runs;

import static oneply.app.testing.Cli.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.store.Json;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedAnswersTest {
    private static final String TWINS = "skills --skill piece --limit 3";

    private final FakeServer server = FakeServer.start(Dialect.SGLANG);
    private Path home;
    private Path questions;
    private Path answers;
    private Cli cli;

    @BeforeEach
    void declare(@TempDir Path folder) {
        home = folder;
        questions = home.resolve("questions.jsonl");
        answers = home.resolve("answers.jsonl");
        cli = Cli.in(home);
        cli.json("models", "add", "served", "--url", server.url(), "--format", "systemone", "--model", "m");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bench --limit 9 --set selfplay-mate1 --set selfplay-mate2 --format fen --seed 5",
                "bench --limit 6 --set selfplay-mate2 --questions move",
                "skills --limit 2",
                "grade --limit 4",
                "skills --skill check --limit 2 --set selfplay-mate1"
            })
    void questionsAnsweredElsewhereScoreAsTheDirectRun(String command) throws Exception {
        cli.json(words(command, "--export", questions));
        assertThat(server.calls()).isZero();
        assertThat(cli.json("runs", "list")).isEmpty();

        JsonNode direct = cli.json(words(command, "--model", "served"));
        Files.write(answers, answeredByTheServer());
        JsonNode recorded = cli.json(words(command, "--model", "served", "--answers", answers));

        assertThat(scores(recorded)).isNotEmpty().isEqualTo(scores(direct));
        assertThat(recorded.path("calls").asInt()).isZero();
        assertThat(List.of("/cost_usd", "/usage/latency_p50_ms", "/usage/latency_p95_ms", "/usage/mean_cost_usd"))
                .allMatch(figure -> recorded.at(figure).isNull());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bench --limit 12 --model one-ply",
                "skills --limit 2 --model random",
                "bench --limit 8 --model vega-like",
                "quiz --model served"
            })
    void aRunsOwnAnswersGiveItsScoresWithTiesSetsAndAbstentions(String line) throws IOException {
        try (FakeServer vega = FakeServer.start(Dialect.VEGAML_SERVE)) {
            cli.json("models", "add", "vega-like", "--url", vega.url(), "--format", "vega");
            List<String> command = new ArrayList<>(List.of(words(line)));
            if (line.startsWith("quiz")) {
                command.add(Files.writeString(questions, Tickets.rows(6)).toString());
            }
            JsonNode direct = cli.json(command.toArray(String[]::new));
            cli.run(words("runs export last --format answers --out", answers));
            command.addAll(List.of("--answers", answers.toString()));

            assertThat(scores(cli.json(command.toArray(String[]::new)))).isEqualTo(scores(direct));
        }
    }

    @Test
    void aQuietPositionIsExportedWithoutAMoveAndNotCountedAsRefused() throws Exception {
        cli.json(words("bench --limit 8 --export", questions));
        assertThat(rows())
                .hasSize(8)
                .allSatisfy(row -> assertThat(row.path("questions").has("move"))
                        .isEqualTo(!row.path("group").asText().equals("quiet")));
        assertThat(cli.json(words("quiz --model solver", questions))
                        .at("/questions/move/accuracy")
                        .asDouble())
                .isEqualTo(1);

        Files.write(answers, answeredByTheServer());
        JsonNode run = cli.json(words("bench --limit 8 --model mine --answers", answers));
        assertThat(run.at("/counts/scored").asInt()).isEqualTo(8);
        assertThat(run.at("/counts/refused").asInt()).isZero();
        assertThat(run.at("/refusals/move/n").asInt()).isEqualTo(6);
        assertThat(run.at("/abstention/rate_on_quiet/n").asInt()).isZero();
    }

    @Test
    void aRecordedRunIsMarkedWhateverItsNameAndVerifies() throws Exception {
        cli.json(words("bench --limit 4 --export", questions));
        Files.write(answers, answeredByTheServer());
        String direct =
                cli.json(words("bench --limit 4 --model solver")).path("id").asText();
        cli.json(words("bench --limit 4 --model solver --max-calls 1 --max-cost 1 --answers", answers));

        for (String view :
                List.of("runs list", "runs show last", "runs export last --format md", "compare last " + direct)) {
            assertThat(cli.run(words(view)).out()).as(view).contains("solver (recorded)");
        }
        assertThat(CSVParser.parse(
                                cli.run(words("runs export last --format csv")).out(),
                                CSVFormat.RFC4180.builder().setHeader().get())
                        .getRecords())
                .hasSize(4)
                .allSatisfy(row -> assertThat(row.toMap())
                        .containsAllEntriesOf(Map.of("recorded", "1", "latency_ms", "", "cost_usd", "")));
        assertThat(cli.run(words("calibrate last --save fit")).err())
                .contains("--save needs a run that oneply asked itself");
        cli.json(words("publish last --out", home.resolve("site")));
        assertThat(cli.json(words("verify", home.resolve("site")))
                        .path("answers_on_trust")
                        .asInt())
                .isEqualTo(12);
    }

    @Test
    void missingRepeatedForeignAndBadRowsAreNamedAndNothingIsStored() throws Exception {
        cli.json(words(TWINS, "--export", questions));
        List<String> good = answeredByTheServer();
        String last = good.get(5);

        assertThat(refusal(good.subList(0, 4))).contains("is missing 2 of the 6 rows: \"piece-1a\", \"piece-1b\"");
        assertThat(refusal(with(good, last))).contains("line 7: the id \"piece-1a\" is repeated from line 6");
        assertThat(refusal(with(good, last.replace("piece-1a", "other")))).contains("does not ask: \"other\" (line 7)");
        List<String> rest = good.subList(0, 5);
        assertThat(refusal(with(
                        rest, "{\"id\": \"piece-1a\", \"answers\": {\"piece\": {\"type\": \"noul\", \"noul\": 55}}}")))
                .contains("line 6: in the row \"piece-1a\", the answer to 'piece' has 55");
        assertThat(refusal(with(rest, "{\"id\": \"piece-1a\", \"answers\": {}}")))
                .contains("the answer to 'piece' is missing");
        assertThat(refusal(with(rest, last.replaceFirst("\\{", "{\"state\": \"another\", "))))
                .contains("\"state\" is not this run's");
        assertThat(refusal(with(rest, last.substring(0, 20)))).contains("line 6: not JSON");
    }

    @Test
    void answersToTwinsFromOtherSetsAreForeign() throws Exception {
        cli.json(words(TWINS, "--set", "selfplay-mate1", "--export", questions));
        assertThat(refusal(answeredByTheServer())).contains("6 rows that this run does not ask");
    }

    @Test
    void answersToAnotherWordingAreForeignEvenWithoutTheirState() throws Exception {
        Path prompt = Files.writeString(home.resolve("own.prompt"), "version: 1\n[state]\nLook: {position}\n");
        for (String[] wording : new String[][] {{"--format", "fen"}, {"--prompt", prompt.toString()}}) {
            cli.json(words(TWINS, wording[0], wording[1], "--export", questions));
            assertThat(refusal(answeredByTheServer())).contains("6 rows that this run does not ask", "same flags");
        }
    }

    private String refusal(List<String> lines) throws IOException {
        Cli.Result result = cli.run(words(TWINS, "--model", "mine", "--answers", Files.write(answers, lines)));
        assertThat(result.status()).isEqualTo(2);
        assertThat(cli.json("runs", "list")).isEmpty();
        return result.err();
    }

    private static List<String> with(List<String> lines, String more) {
        return Stream.concat(lines.stream(), Stream.of(more)).toList();
    }

    private List<JsonNode> rows() throws IOException {
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(questions))
                .readAll();
    }

    /** As a user's script would do it, and in reverse order. */
    private List<String> answeredByTheServer() throws IOException, InterruptedException {
        HttpClient client = HttpClient.newHttpClient();
        List<String> lines = new ArrayList<>();
        for (JsonNode row : rows()) {
            ObjectNode line =
                    Json.MAPPER.createObjectNode().put("id", row.path("id").asText());
            ObjectNode given = line.putObject("answers");
            for (Map.Entry<String, JsonNode> question : row.path("questions").properties()) {
                ObjectNode body = Json.MAPPER
                        .createObjectNode()
                        .put("model", "m")
                        .put("state", row.path("state").asText());
                body.putObject("questions").set(question.getKey(), question.getValue());
                String reply = client.send(
                                HttpRequest.newBuilder(URI.create(server.url()))
                                        .header("Content-Type", "application/json")
                                        .POST(HttpRequest.BodyPublishers.ofString(body.toString()))
                                        .build(),
                                HttpResponse.BodyHandlers.ofString())
                        .body();
                given.setAll((ObjectNode) Json.MAPPER.readTree(reply).path("answers"));
            }
            lines.add(0, line.toString());
        }
        return lines;
    }

    /** All of a run but what tells how it was made, and the tests that allow for a baseline's lots. */
    private static JsonNode scores(JsonNode run) {
        return run.<ObjectNode>deepCopy()
                .remove(List.of(
                        "id",
                        "started_at",
                        "calls",
                        "cost_usd",
                        "unconfirmed_usd",
                        "settings",
                        "usage",
                        "versions",
                        "verdict",
                        "cautions",
                        "claims"));
    }
}
