package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.app.testing.Cli;
import oneply.app.testing.Fixtures;
import oneply.app.testing.Promises;
import oneply.store.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No released route, parameter, JSON field or CSV column may go. */
class ReleasedFieldsTests {
    private static final String BENCHMARK = "20261225-101412-1ef7";
    private static final String RATING = "20261225-101428-804b";
    private static final Map<String, String> RUNS = Map.of(
            "benchmark", BENCHMARK, "rating", RATING, "probe", "20261225-101422-56ea", "game", "20261225-101425-44e1");

    private final Promises promises = new Promises();
    private Served served;
    private JsonNode document;

    @TempDir
    Path folder;

    @BeforeEach
    void serve() throws IOException {
        served = Served.locally(Fixtures.dataFolder(folder.resolve("home")), Map.of());
    }

    @AfterEach
    void stop() {
        served.close();
    }

    /** This reaches the requests, and what the stored runs leave null. */
    @Test
    void inTheOpenApiDocument() throws IOException {
        document = served.client.get("/api/openapi.json").ok();
        for (Map.Entry<String, JsonNode> path : document.path("paths").properties()) {
            for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                String route = method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
                JsonNode operation = method.getValue();
                promises.add(route, operation.path("operationId").asText());
                for (JsonNode parameter : operation.path("parameters")) {
                    promises.add(route + " takes", parameter.path("name").asText());
                    addSchema(route + " takes " + parameter.path("name").asText(), parameter.path("schema"));
                }
                addSchema(route + " body", operation.at("/requestBody/content/application~1json/schema"));
                operation.path("responses").properties().forEach(reply -> {
                    promises.add(route, reply.getKey());
                    addSchema(route + " gives", reply.getValue().at("/content/application~1json/schema"));
                });
            }
        }
        promises.assertKept("routes.txt");
    }

    @Test
    void inWhatIsReallyPrintedAndSent() throws IOException {
        for (Map.Entry<String, String> run : RUNS.entrySet()) {
            addRun(run.getKey(), run.getValue());
        }
        for (String path : List.of(
                "runs?brief=true",
                "runs/" + RATING + "/games",
                "runs/" + RATING + "/games/0",
                "runs/" + BENCHMARK + "/positions",
                "runs/" + BENCHMARK + "/positions/0",
                "results",
                "models",
                "sets")) {
            promises.addFields(
                    "GET /api/" + path, served.client.get("/api/" + path).ok());
        }
        for (String list : List.of("runs", "sets", "models", "engines", "users")) {
            print(list + " list");
        }
        print("bench --model checks --limit 60");
        print("bench --model my-server --limit 2 --dry-run");
        print("compare " + BENCHMARK + " last");
        print("calibrate " + BENCHMARK);
        print("models check random");
        print("sets verify mine");
        print("perft 2");
        Path games = Files.writeString(folder.resolve("games.pgn"), export(RATING, "pgn"));
        print("replay", games.toString());
        print("elo", games.toString(), "--player", "solver");
        print("sets import --name imported --horizon 2", games.toString());
        print("publish " + RUNS.get("game") + " --out", folder.resolve("site").toString());
        print("verify", folder.resolve("site").toString());
        promises.addFields(
                "oneply sets export",
                Json.MAPPER.readTree(served.cli.run("sets", "export", "mine").out()));
        promises.assertKept("fields.txt");
    }

    private void addRun(String kind, String id) throws IOException {
        promises.addFields("oneply runs show " + kind, served.cli.json("runs", "show", id));
        served.client
                .get("/api/runs/" + id)
                .ok()
                .fieldNames()
                .forEachRemaining(name -> promises.add("GET " + kind, name));
        for (String line : export(id, "jsonl").lines().toList()) {
            JsonNode event = Json.MAPPER.readTree(line);
            String type = event.path("type").asText();
            if (type.equals("run")) {
                event.fieldNames().forEachRemaining(name -> promises.add("jsonl of " + kind, name));
            } else {
                promises.addFields("event " + type, event);
            }
        }
        for (String column : export(id, "csv").lines().findFirst().orElseThrow().split(",", -1)) {
            promises.add("csv of " + kind, column);
        }
    }

    private String export(String id, String format) {
        Cli.Result result = served.cli.run("runs", "export", id, "--format", format);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private void print(String command, String... more) {
        String[] words = (command.replace(' ', '\n') + "\n" + String.join("\n", more))
                .lines()
                .toArray(String[]::new);
        promises.addFields("oneply " + command, served.cli.json(words));
    }

    private void addSchema(String place, JsonNode schema) {
        if (schema.has("$ref")) {
            addSchema(place, document.at(schema.path("$ref").asText().substring(1)));
        }
        // Each kind's request has a place of its own, or one kind's field would excuse the loss of another's.
        JsonNode kinds = schema.at("/properties/kind/enum");
        String own = place.endsWith(" body") && kinds.size() == 1
                ? place + " " + kinds.get(0).asText()
                : place;
        for (String word : List.of("oneOf", "anyOf", "allOf")) {
            schema.path(word).forEach(part -> addSchema(own, part));
        }
        schema.path("enum")
                .valueStream()
                .filter(JsonNode::isTextual)
                .forEach(value -> promises.add(own + " is", value.asText()));
        if (schema.has("items")) {
            addSchema(own + "[]", schema.path("items"));
        }
        schema.path("properties").properties().forEach(field -> {
            promises.add(own, field.getKey());
            addSchema(own + " ." + field.getKey(), field.getValue());
        });
    }
}
