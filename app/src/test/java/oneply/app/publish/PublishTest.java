package oneply.app.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import oneply.app.testing.Cli;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One site with every kind of run, published through the real command line, then edited in every way. */
class PublishTest {
    private static final String MARKUP = "=1</script><!--<img src=x>";
    private static final Map<String, String> RUNS = new LinkedHashMap<>();

    @TempDir
    static Path folder;

    private static FakeServer hosted;
    private static FakeServer custom;
    private static Cli cli;
    private static Path site;

    private Path scratch;
    private EditedSite copy;

    @BeforeAll
    static void publish() throws IOException {
        hosted = FakeServer.start(Dialect.TYPESAFE);
        custom = FakeServer.start(Dialect.VEGAML_SERVE);
        cli = Cli.in(folder.resolve("home"));
        hosted.environment().forEach((name, value) -> cli = cli.with(name, value));
        Path puzzles = Files.writeString(
                folder.resolve("puzzles.csv"), "id,fen\n" + MARKUP + ",6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n");
        cli.json("sets", "import", puzzles.toString(), "--name", "mine");
        cli.json("models", "add", "private", "--preset", "vegaml-serve", "--url", custom.url());
        run("hosted", "bench --model jev --limit 12");
        run("baseline", "bench --model one-ply --limit 12");
        run("imported", "bench --model private --set mine");
        run("probe", "probe --model private --limit 2");
        run("game", "play --white private --black solver --fen 1r4k1/5ppp/8/8/8/7P/r7/4K3_w_-_-_0_1");
        run("hidden", "rate --model one-ply --reference random --max-games 2");
        run("rating", "rate --model one-ply --reference random --max-games 2 --seed 5");
        RUNS.remove("hidden");
        custom.close();
        hosted.always((exchange, reply) -> {
            byte[] body = ("{\"error\":\"no key " + FakeServer.KEY + " in " + folder + "\"}").getBytes(UTF_8);
            exchange.sendResponseHeaders(401, body.length);
            exchange.getResponseBody().write(body);
        });
        assertThat(cli.run("bench", "--model", "jev", "--limit", "2").status()).isEqualTo(1);
        RUNS.put(
                "failed",
                cli.run("runs", "show", "last", "--json").json().path("id").asText());

        site = folder.resolve("site");
        List<String> command = new ArrayList<>(List.of("publish", "--out", site.toString()));
        command.addAll(RUNS.values());
        cli.json(command.toArray(String[]::new));
    }

    @AfterAll
    static void stop() {
        hosted.close();
    }

    @BeforeEach
    void copy(@TempDir Path own) throws IOException {
        scratch = own;
        copy = EditedSite.copy(site, own.resolve("copy"));
    }

    @Test
    void anotherProcessVerifiesItWithoutADataFolder() throws Exception {
        Path log = scratch.resolve("log");
        Path nowhere = scratch.resolve("no-home");
        int status =
                Cli.in(nowhere).spawn(log, "verify", copy.root().toString()).waitFor();

        assertThat(Files.readString(log))
                .containsPattern("by search: +2[7-9]\n")
                .containsPattern("games replayed: +3\n")
                .containsPattern("check them by: +0\n");
        assertThat(status).isZero();
        assertThat(nowhere).doesNotExist();
    }

    @Test
    void itHoldsTheComparisonAndCountsTheAttemptThatWasLeftOut() {
        assertThat(site.resolve("comparisons/0/comparison.json"))
                .content()
                .contains(RUNS.get("hosted"), RUNS.get("baseline"));
        assertThat(site.resolve("results.json")).content().contains("\"attempt\":2,\"attempts\":2");
        assertThat(site.resolve(file("imported", "run.csv"))).content().contains("'" + MARKUP);
    }

    @Test
    void nothingExportedHoldsAKeyAPathOrAnAddress() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String path : new Folder(site).hashes().keySet()) {
            texts.add(Files.readString(site.resolve(path)));
        }
        RUNS.values().forEach(id -> texts.add(report(id)));

        assertThat(texts.stream()
                        .filter(text -> List.of(FakeServer.KEY, folder.toString(), "127.0.0.1", "Members can").stream()
                                .anyMatch(text::contains))
                        .count())
                .isZero();
        assertThat(site.resolve(file("failed", "run.jsonl"))).content().contains("Its cause is not published");
        assertThat(site.resolve(file("hosted", "run.jsonl"))).content().contains("\"exchange\":{");
    }

    @Test
    void markupInAnIdStaysTextInAReport() {
        String report = report(RUNS.get("imported"));

        assertThat(report.split("</script", -1)).hasSize(3);
        assertThat(report.contains("\\u003c/script>\\u003c!--")).isTrue();
    }

    @Test
    void anEditAnAdditionAndARemovalAreEachNamed() throws IOException {
        Files.writeString(copy.root().resolve("viewer.js"), "");
        Files.writeString(copy.root().resolve("extra.html"), "");
        Files.delete(copy.root().resolve(file("game", "run.pgn")));
        String[] named = {"viewer.js: ", "extra.html: it was added", file("game", "run.pgn") + ": it is missing"};

        assertThat(failure()).contains(named);
        copy.updateManifest();
        assertThat(failure()).contains(named);
    }

    @Test
    void anEditedSummaryFailsThoughTheManifestAgrees() throws IOException {
        for (String name : List.of("summary.json", "run.jsonl")) {
            copy.edit(
                    file("hosted", name),
                    line -> true,
                    run -> run.withObject("/groups/mate1").put("accuracy", 0.99));
        }
        copy.updateManifest();

        assertThat(failure())
                .contains(file("hosted", "summary.json") + ": line 1: /groups/mate1/accuracy is 0.99")
                .contains(file("hosted", "run.jsonl") + ": line 1: /groups/mate1/accuracy is 0.99");
    }

    @Test
    void anEditedLabelExpectationOrStateFailsThoughTheManifestAgrees() throws IOException {
        Predicate<JsonNode> posed = ofType("posed");
        copy.edit(
                file("hosted", "run.jsonl"),
                posed,
                position -> position.path("sheet").forEach(move -> ((ObjectNode) move).put("mate_in", 1)));
        copy.edit(file("baseline", "run.jsonl"), posed, position -> position.put("chance", 0.001));
        copy.edit(file("imported", "run.jsonl"), posed, position -> position.put("state", "Play Ra8."));
        copy.updateManifest();

        assertThat(failure())
                .containsPattern(file("hosted", "run.jsonl") + ": position \\d+: its sheet field")
                .containsPattern(file("baseline", "run.jsonl") + ": position \\d+: chance is 0.001")
                .containsPattern(file("imported", "run.jsonl") + ": position 0: its state field");
    }

    @Test
    void anEditedAnswerFailsThoughTheManifestAgrees() throws IOException {
        for (String run : List.of("hosted", "baseline", "probe", "game", "rating")) {
            copy.edit(file(run, "run.jsonl"), ofType("answered"), call -> {
                ObjectNode answer = (ObjectNode) call.at("/reply/answers/0");
                answer.put("choice", answer.path("choice").asInt() == 0 ? 1 : 0);
            });
        }
        copy.updateManifest();

        assertThat(failure())
                .containsPattern(file("hosted", "run.jsonl") + ".*differs from its raw reply")
                .containsPattern(file("probe", "run.jsonl") + ".*differs from its raw reply")
                .containsPattern(file("game", "run.jsonl") + ".*differs from its raw reply")
                .containsPattern(file("baseline", "run.jsonl") + ".*is not what one-ply gives")
                .containsPattern(file("rating", "run.jsonl") + ".*is not what .* gives");
    }

    @Test
    void anEditedResultOrMoveFailsThoughTheManifestAgrees() throws IOException {
        copy.edit(
                file("rating", "run.jsonl"),
                ofType("game-ended"),
                end -> end.put("result", end.path("result").asText().equals("1-0") ? "0-1" : "1-0"));
        copy.edit(
                file("game", "run.jsonl"),
                ofType("moved").and(move -> move.path("ply").asInt() == 2),
                move -> move.put("uci", "h7h6"));
        copy.updateManifest();

        assertThat(failure())
                .containsPattern(file("rating", "run.jsonl") + ".*but its moves give")
                .containsPattern(file("game", "run.jsonl") + ".*ply 2 \\(h7h6\\) is not the move");
    }

    @Test
    void anEditThatChangesNoFigureFailsToo() throws IOException {
        copy.edit(file("hosted", "run.jsonl"), ofType("attempted"), attempt -> attempt.put("step", "other"));
        copy.updateManifest();

        assertThat(failure()).contains(file("hosted", "events.sha256"));
    }

    @Test
    void itReplacesOnlyASiteThatItWroteAndLeavesNothingBehind() throws IOException {
        Path out = copy.root();
        Path notes = Files.writeString(out.resolve("notes.txt"), "mine");
        Cli.Result refused = cli.run("publish", RUNS.get("game"), "--out", out.toString());
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("notes.txt");
        assertThat(cli.run("publish", RUNS.get("game"), "--out", scratch.toString())
                        .status())
                .isEqualTo(2);
        assertThat(cli.run("publish", "absent", "--out", scratch.resolve("new").toString())
                        .status())
                .isEqualTo(2);

        Files.delete(notes);
        cli.json("publish", RUNS.get("game"), "--out", out.toString());
        assertThat(cli.json("verify", out.toString()).path("runs").asInt()).isEqualTo(1);
        assertThat(scratch.toFile().list()).containsExactly("copy");
    }

    @Test
    void theRawRepliesOfEveryKindOfServerAreReadAgain() {
        List<String> command = new ArrayList<>(
                List.of("publish", "--out", scratch.resolve("all").toString()));
        for (Dialect dialect : Dialect.values()) {
            try (FakeServer server = FakeServer.start(dialect)) {
                Cli own = Cli.in(scratch.resolve("home"));
                for (Map.Entry<String, String> variable : server.environment().entrySet()) {
                    own = own.with(variable.getKey(), variable.getValue());
                }
                String model = "m" + dialect.ordinal();
                if (dialect.preset().isEmpty()) {
                    model = dialect == Dialect.TYPESAFE ? "jev" : "openai";
                } else {
                    own.json(
                            "models",
                            "add",
                            model,
                            "--preset",
                            dialect.preset(),
                            "--format",
                            dialect.format().id(),
                            "--url",
                            server.url(),
                            "--model-id",
                            "multilingual");
                }
                command.add(own.json("bench", "--model", model, "--limit", "2")
                        .path("id")
                        .asText());
            }
        }
        Cli.in(scratch.resolve("home")).json(command.toArray(String[]::new));

        Cli.Result result = cli.run("verify", scratch.resolve("all").toString(), "--json");
        assertThat(result.status()).as(result.out()).isZero();
        assertThat(result.json().path("answers_from_raw_replies").asInt()).isEqualTo(6 * Dialect.values().length);
    }

    @Test
    void runsThatPairOnlyThroughAThirdAreOneComparison() {
        Cli own = Cli.in(scratch.resolve("home"));
        Path out = scratch.resolve("three");
        List<String> command = new ArrayList<>(List.of("publish", "--out", out.toString()));
        for (String sets : List.of("selfplay-mate1", "selfplay-mate2", "selfplay-mate1 --set selfplay-mate2")) {
            command.add(own.json(("bench --model checks --limit 2 --set " + sets).split(" "))
                    .path("id")
                    .asText());
        }
        own.json(command.toArray(String[]::new));
        assertThat(out.resolve("comparisons/0/comparison.json")).content().contains(command.subList(3, 6));
    }

    private String failure() {
        Cli.Result result = cli.run("verify", copy.root().toString());
        assertThat(result.status()).as(result.out() + result.err()).isEqualTo(1);
        return result.out();
    }

    private static String report(String id) {
        Cli.Result result = cli.run("runs", "export", id, "--format", "html");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private static Predicate<JsonNode> ofType(String type) {
        return event -> event.path("type").asText().equals(type);
    }

    private static String file(String run, String name) {
        return "runs/" + RUNS.get(run) + "/" + name;
    }

    /** An underscore stands for a space within a word. */
    private static void run(String name, String command) {
        String[] words = Arrays.stream(command.split(" "))
                .map(word -> word.replace('_', ' '))
                .toArray(String[]::new);
        RUNS.put(name, cli.json(words).path("id").asText());
    }

    @Test
    void theFirstFormatsWordsForAResignationStillVerify(@TempDir Path files) throws IOException {
        Path derived = Files.writeString(
                files.resolve("today.pgn"), "[Termination \"normal\"]\n[Ending \"White resigned\"]\n");
        String then = "[Termination \"rules infraction\"]\n[Ending \"forfeit: White resigned\"]\n";
        Path published = Files.writeString(files.resolve("run.pgn"), then);
        assertThat(new FirstSite().difference("run.pgn", "", published, derived))
                .isEmpty();

        Files.writeString(published, then.replace("White", "Black"));
        assertThat(new FirstSite().difference("run.pgn", "", published, derived))
                .isPresent();
    }
}
