package oneply.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site of skills and quizzes verifies, and no longer once somebody edits a run and mends the manifest. */
class PublishedItemsTest {
    private static final Map<String, String> IDS = new HashMap<>();

    @TempDir
    static Path home;

    @TempDir
    Path scratch;

    private static Cli cli;
    private static Path site;

    @BeforeAll
    static void publish() throws IOException {
        cli = Cli.in(home);
        Path tickets = Files.writeString(home.resolve("tickets.jsonl"), Tickets.rows(20));
        Path links = Files.writeString(
                home.resolve("links.jsonl"),
                Tickets.rows(3)
                        .replace("\", \"questions", " see http://intranet.example/a and /var/log/x\", \"questions"));
        try (FakeServer server = FakeServer.start(Dialect.SGLANG).answering(Tickets.misroutingEvery(5))) {
            cli.json("models", "add", "router", "--url", server.url(), "--format", "systemone", "--model", "m");
            run("quiz", "quiz", tickets.toString(), "--model", "router");
            run("part", "quiz", tickets.toString(), "--model", "router", "--max-calls", "5");
            run("links", "quiz", links.toString(), "--model", "router");
        }
        run("refused", "quiz", links.toString(), "--model", "random");
        run("skills", "skills", "--model", "one-ply", "--limit", "2");
        run("other", "skills", "--model", "instinct", "--limit", "3", "--max-calls", "21");
        run("fresh", "skills", "--model", "one-ply", "--skill", "mate1", "--set", "selfplay-mate1", "--limit", "2");
        site = home.resolve("site");
        cli.json(Stream.concat(Stream.of("publish", "--out", site.toString()), IDS.values().stream())
                .toArray(String[]::new));
    }

    @Test
    void itVerifiesWithTheFilesThatTheScreensRead() throws IOException {
        JsonNode result = cli.json("verify", site.toString());
        assertThat(result.path("labels").asInt()).isEqualTo(32 + 48 + 4);
        assertThat(result.path("labels_from_shipped_sets").asInt()).isEqualTo(32 + 48);
        assertThat(result.path("answers_from_raw_replies").asInt()).isEqualTo(20 + 5 + 3);
        assertThat(result.path("rows_on_trust").asInt()).isEqualTo(3 + 3);
        assertThat(read(file("skills", "twins.json"))).hasSize(16);
        assertThat(read(file("quiz", "rows.json"))).hasSize(20);
        assertThat(read(file("links", "rows.json")).toString()).contains("see [address] and [path]");
        assertThat(read(file("quiz", "calibration.json")).has("after")).isTrue();
        assertThat(read(file("part", "calibration.json")).path("error").asText())
                .contains("too small");
        assertThat(read("site.json").path("comparisons")).hasSize(3);
        assertThat(read("comparisons/0/comparison.json").path("measure").asText())
                .isEqualTo("ordered");
    }

    @Test
    void aTwinsLabelIsSearchedAgain() throws IOException {
        assertThat(afterEditing("fresh", "listed", event -> {
                    ArrayNode label = (ArrayNode) event.at("/item/expected/0");
                    label.set(0, 1 - label.get(0).asInt());
                }))
                .contains("its label is wrong");
    }

    @Test
    void twinsThatClaimToBeShippedMustBe() throws IOException {
        assertThat(afterEditing(
                        "fresh", "run", run -> run.withObject("/settings").putArray("sets")))
                .contains("not the shipped ones");
    }

    @Test
    void aBaselinesAnswerIsComputedAgain() throws IOException {
        assertThat(afterEditing(
                        "skills",
                        "answered",
                        call -> call.withObject("/reply/answers/0")
                                .putArray("probabilities")
                                .add(0.5)
                                .add(0.5)))
                .contains("is not what one-ply gives");
    }

    @Test
    void aQuizsRowsAreHeldAgainstItsCallsAndItsHash() throws IOException {
        assertThat(afterEditing(
                        "quiz", "listed", event -> event.withObject("/item").put("state", "Ticket 99")))
                .contains("raw bodies", "item 0");
    }

    @Test
    void aQuizsLabelCannotChange() throws IOException {
        assertThat(afterEditing("quiz", "listed", event -> ((ArrayNode) event.at("/item/expected/0")).set(0, 1)))
                .contains("SHA-256 that its settings give");
    }

    @Test
    void aSummaryIsComputedAgain() throws IOException {
        assertThat(afterEditing(
                        "quiz", "run", run -> run.withObject("/questions/team").put("accuracy", 1.0)))
                .contains("run.jsonl");
    }

    private String afterEditing(String run, String type, Consumer<ObjectNode> change) throws IOException {
        EditedSite copy = EditedSite.copy(site, scratch);
        copy.edit(file(run, "run.jsonl"), event -> event.path("type").asText().equals(type), change);
        copy.updateManifest();
        Cli.Result result = cli.run("verify", scratch.toString());
        assertThat(result.status()).isEqualTo(1);
        return result.out();
    }

    private static void run(String name, String... args) {
        IDS.put(name, cli.json(args).path("id").asText());
    }

    private static String file(String run, String name) {
        return "runs/" + IDS.get(run) + "/" + name;
    }

    private static JsonNode read(String path) throws IOException {
        return Json.MAPPER.readTree(site.resolve(path).toFile());
    }
}
