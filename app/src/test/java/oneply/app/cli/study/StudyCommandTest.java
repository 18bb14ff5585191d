package oneply.app.cli.study;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import oneply.app.testing.Cli;
import oneply.app.testing.Planted;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyCommandTest {
    private final List<FakeServer> servers = new ArrayList<>();
    private Path home;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        cli = Cli.in(home);
    }

    @AfterEach
    void stop() {
        servers.forEach(FakeServer::close);
    }

    @Test
    void plantedModelsAreRankedInTheirOrderAndCopiesShareARank() {
        serve("good").answering(Planted.knowing(1, 1));
        serve("fair").answering(Planted.knowing(0.5, 2));
        serve("copy").answering(Planted.knowing(0.5, 3));

        JsonNode study = study("--model fair --model random --model good --model copy --test skills --limit 8");

        assertThat(study.get("ranking").valueStream().map(row -> row.get("name").asText() + " " + row.get("rank")))
                .containsExactlyInAnyOrder("good 1", "fair 2", "copy 2", "random 4", "chance null");
        assertThat(study.get("verdict").asText()).isEqualTo("good leads: it is first on Skills.");
    }

    @Test
    void aFinishedRunIsReusedSoThatAddingAModelPaysForItAlone() {
        FakeServer first = serve("first");
        FakeServer second = serve("second");
        String bench =
                cli.json("bench", "--model", "first", "--limit", "2").get("id").asText();
        String flags = "--test bench --test skills --limit 2 --model first";

        JsonNode alone = study(flags);
        assertThat(alone.get("runs").get(0).asText()).isEqualTo(bench);
        assertThat(alone.get("calls").asInt()).isEqualTo(32);

        assertThat(study(flags + " --model second --dry-run").get("calls").asInt())
                .isEqualTo(38);
        assertThat(second.calls()).isZero();
        JsonNode both = study(flags + " --model second");
        assertThat(List.of(both.get("calls").asInt(), first.calls(), second.calls()))
                .containsOnly(38);

        int stored = cli.json("runs", "list").size();
        assertThat(run(flags + " --model second").out()).contains("made 0 calls and reused 4 of 4 runs");
        assertThat(cli.json("runs", "list")).hasSize(stored);
        assertThat(cli.json("runs", "show", "last").get("id")).isEqualTo(both.get("id"));

        assertThat(study("--test bench --limit 2 --model first --seed 2")
                        .get("calls")
                        .asInt())
                .isEqualTo(6);
        assertThat(study(flags + " --fresh").get("calls").asInt()).isEqualTo(38);
    }

    @Test
    void anotherCheckpointUnderTheSameNameIsAskedAgain() throws IOException {
        Path early = TinyCheckpoints.copy(Architecture.LAYA, home.resolve("early"));
        Path late = TinyCheckpoints.copy(Architecture.LAYA, home.resolve("late"));
        byte[] weights = Files.readAllBytes(late.resolve("model.safetensors"));
        for (int i = weights.length / 2 / 4 * 4; i < weights.length; i += 4) {
            weights[i] ^= 1;
        }
        Files.write(late.resolve("model.safetensors"), weights);
        String flags = "--model tuned --test skills --limit 1";
        cli.json("models", "add", "tuned", "--path", early.toString());
        study(flags);

        cli.json("models", "add", "tuned", "--replace", "--path", late.toString());
        assertThat(study(flags + " --dry-run").get("calls").asInt()).isEqualTo(16);
        cli.json("models", "add", "tuned", "--replace", "--path", early.toString());
        assertThat(study(flags + " --dry-run").get("calls").asInt()).isZero();
        Files.setLastModifiedTime(
                early.resolve("model.safetensors"), FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(study(flags + " --dry-run").get("calls").asInt()).isEqualTo(16);
    }

    @Test
    void aModelThatFoundItsFewMatesIsNotCalledRarelyRight() {
        assertThat(run("--model solver --test bench --limit 4").out()).contains("too rarely wrong");
    }

    @Test
    void aNewLabelNamesAFinishedStudyWithoutACall() {
        String flags = "--model random --test bench --limit 2";
        study(flags);

        JsonNode named = study(flags + " --label mine");
        assertThat(named.get("label").asText()).isEqualTo("mine");
        assertThat(named.get("calls").asInt()).isZero();
        assertThat(study(flags).get("id")).isEqualTo(named.get("id"));
    }

    @Test
    void runsByTwoVersionsOfAModelAreNotMixedInSilence() {
        FakeServer server = serve("moving").servingVersion(call -> "v1");
        study("--model moving --test bench --limit 1");
        server.servingVersion(call -> "v2");

        assertThat(study("--model moving --test bench --test grade --limit 1")
                        .get("cautions")
                        .toString())
                .contains("moving answered as", "v1", "v2");
    }

    @Test
    void theCallLimitHoldsOverAllRunsAndAllStarts() {
        FakeServer first = serve("first");
        FakeServer second = serve("second");
        String flags = "--model first --model second --test bench --limit 4";

        JsonNode stopped = study(flags + " --max-calls 17");
        assertThat(stopped.get("stop_reason").asText()).isEqualTo("max-calls");
        assertThat(stopped.get("verdict").asText()).startsWith("Only 1 of 2 runs");
        assertThat(study(flags + " --max-calls 17").get("calls").asInt()).isZero();
        assertThat(first.calls() + second.calls()).isEqualTo(17);

        assertThat(study(flags).get("calls").asInt()).isEqualTo(7);
        assertThat(first.calls() + second.calls()).isEqualTo(24);
    }

    @Test
    void theCostLimitHoldsOverAllRunsAndStopsNoFreeModel() {
        FakeServer server = FakeServer.start(Dialect.TYPESAFE);
        servers.add(server);
        server.environment().forEach((name, value) -> cli = cli.with(name, value));
        String flags = "--model jev --model one-ply --test bench --format board --format fen --limit 8";
        double most = 0.8 * study(flags + " --dry-run").get("cost_usd").asDouble();

        JsonNode study = study(flags + " --max-cost " + most);

        assertThat(study.get("stop_reason").asText()).isEqualTo("max-cost");
        assertThat(study.get("runs")
                        .valueStream()
                        .mapToDouble(id -> cli.json("runs", "show", id.asText())
                                .get("cost_usd")
                                .asDouble())
                        .sum())
                .isBetween(most / 2, most);
        assertThat(study.get("parts").valueStream().skip(2))
                .allMatch(part -> part.get("status").asText().equals("finished"));
        assertThat(study.get("cautions").toString()).contains("picked on the very questions that score it");

        int paid = server.calls();
        for (double again : List.of(most, most / 4)) {
            assertThat(study(flags + " --max-cost " + again).get("stop_reason").asText())
                    .isEqualTo("max-cost");
        }
        assertThat(server.calls()).isEqualTo(paid);
    }

    @Test
    void everyModelThatIsNotReadyIsNamedBeforeAnythingIsSpent() {
        FakeServer ready = serve("ready");

        Cli.Result refused = run("--model ready --model jev --model openai --limit 1");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("TYPESAFE_API_KEY", "OPENAI_API_KEY");
        assertThat(run("--model ready --limit 1 --out report.pdf").err()).contains(".html or .md");
        assertThat(ready.calls()).isZero();
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void aModelThatFailsMidwayStopsNoOtherAndIsNotRanked() {
        FakeServer flaky = serve("flaky")
                .behaving(call -> call > 4 ? Behaviour.status(400, "{\"detail\": \"<b>no</b>\"}") : Behaviour.ANSWER);
        String flags = "--model flaky --model one-ply --test bench --limit 4";

        Cli.Result failed = run(flags + " --json");
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.json().findValuesAsText("name")).contains("one-ply");
        assertThat(failed.json().get("ranking").findValuesAsText("name")).doesNotContain("flaky");
        assertThat(cli.run("runs", "export", "last", "--format", "html").out())
                .contains("Not counted, because it failed: Benchmark of flaky", "&lt;b&gt;no")
                .doesNotContain("<b>no", "<script", "127.0.0.1");

        flaky.always(Behaviour.ANSWER);
        assertThat(study(flags).get("calls").asInt()).isEqualTo(8);
    }

    @Test
    void aServerThatAnswersOneCallAtATimeIsNotBlamedForOurQueue() {
        Semaphore turn = new Semaphore(1, true);
        serve("serial").answering(request -> {
            turn.acquireUninterruptibly();
            LockSupport.parkNanos(12_000_000);
            turn.release();
            return FakeServer.arbitrary(request);
        });

        JsonNode effort = study("--model serial --test skills --limit 2").at("/cards/0/efforts/0");

        assertThat(effort.at("/latency/concurrency").asInt()).isEqualTo(4);
        assertThat(effort.at("/latency/alone").asInt()).isGreaterThanOrEqualTo(8);
        assertThat(effort.at("/latency/alone_ms").asDouble()).isGreaterThan(10);
        assertThat(effort.at("/latency/shared_ms").isNumber()).isTrue();
        cli.json("grade", "--model", "serial", "--limit", "16");
        assertThat(cli.run("runs", "export", "last", "--format", "md").out())
                .contains("Timed at a concurrency of 4", "Asked alone, a position takes");
    }

    @Test
    void aFileGivesWhatFlagsGiveAndMarksItsPrompts() throws IOException {
        Files.writeString(home.resolve("terse.txt"), "version 1\n[state]\n{fen}\n");
        Path file = Files.writeString(home.resolve("study.json"), """
                {"version": 1, "models": ["one-ply"], "tests": ["bench"], "limit": 40,
                 "prompts": ["standard", "terse.txt"], "label": "<i>mine</i>"}
                """, UTF_16);

        JsonNode study = study(file + " --limit 4 --out " + home.resolve("report.md"));

        assertThat(study.get("parts").findValuesAsText("name")).containsExactly("one-ply", "one-ply/terse");
        assertThat(study.at("/settings/limit").asInt()).isEqualTo(4);
        assertThat(home.resolve("report.md"))
                .content()
                .startsWith("# Study: &lt;i&gt;mine")
                .contains("own wording", "picked on the very questions")
                .containsSubsequence("### Cautions on each of the models", "Generated sets", "### one-ply");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"models": []}                          | line 1: "version" must be 1
            {"version": 1,~"model": ["random"]}     | line 2: "model" is unknown
            {"version": 1,~"models": "random"}      | line 2: "models" must be a list
            {"version": 1,~~"tests": ["chess"]}     | line 3: "tests" must be one of skills
            {"version": 1,~"limit": 0}              | line 2: "limit" must be at least 1
            {"version": 1,~"limit": 1,~"limit": 2}  | line 3: this is not JSON
            {"version": 1}~{}                       | line 2: there is more
            """)
    void aFaultyFileIsRefusedByItsLine(String text, String error) throws IOException {
        Cli.Result refused = run(Files.writeString(home.resolve("study.json"), text.replace('~', '\n'))
                .toString());

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("study.json, " + error);
    }

    @Test
    void positionsOfOneGameAreOnePieceOfEvidence() throws IOException {
        Path game = Files.writeString(
                home.resolve("game.pgn"),
                "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 4. a3 a5 5. b3 b6 6. c3 Rb8 7. h3 Ra8 8. g3 Rb8 9. a4 Ra8 10. h4 Rb8"
                        + " 11. d3 Ra8 12. Na3 Rb8 13. Bd2 Ra8 14. Rb1 Rb8 15. Rc1 Ra8 16. Qxf7# 1-0");
        cli.json("sets", "import", game.toString(), "--name", "one", "--every-position", "--horizon", "2");

        JsonNode study = study("--model solver --model random --test bench --test skills --set one --limit 26");

        assertThat(study.get("cautions").toString())
                .containsPattern("Benchmark: The 1\\d mate positions come from one game")
                .containsPattern("Skills: The \\d+ pairs of twins come from one game");
        assertThat(study.get("verdict").asText()).startsWith("No model leads");
    }

    @Test
    void aComparisonOfManyRunsIsARankingByName() {
        JsonNode study = study("--model random --model solver --format board --format fen --test bench --limit 24");
        List<String> command = new ArrayList<>(List.of("compare"));
        study.get("runs").forEach(id -> command.add(id.asText()));

        List<String> lines =
                cli.run(command.toArray(String[]::new)).out().lines().toList();

        assertThat(lines.get(3)).matches("solver \\(baseline, board\\) +1= 100.0%.*");
        assertThat(lines.get(6)).matches("random \\(baseline, fen\\) +3= .*");
        assertThat(lines).hasSizeLessThan(25).noneMatch(line -> line.contains(command.get(1)));
    }

    @Test
    void aLongNameKeepsWhatTellsItsRowsApart() {
        String name = "my-model-tuned-for-three-epochs-on-puzzles-and-games";
        serve(name);
        String flags = "--model " + name + " --format board --format fen --test bench --limit 4";

        assertThat(run(flags).out().lines().filter(line -> line.startsWith(name + "/fen ")))
                .hasSize(2);
        JsonNode runs = study(flags).get("runs");
        assertThat(cli.run("compare", runs.get(0).asText(), runs.get(1).asText())
                        .out())
                .containsPattern(name + " \\(fen\\) +1=");
    }

    @Test
    void theAnswerFitsOneScreen() {
        Cli.Result result = run("--limit 2");

        assertThat(result.out().lines()).hasSizeLessThanOrEqualTo(32).allMatch(line -> line.length() <= 100);
        assertThat(result.out()).contains("solver (baseline)", "chance (rival)");
    }

    private FakeServer serve(String name) {
        FakeServer server = FakeServer.start(Dialect.VEGAML_SERVE);
        servers.add(server);
        cli.json("models", "add", name, "--preset", "vegaml-serve", "--url", server.url());
        return server;
    }

    private Cli.Result run(String flags) {
        return cli.run(("study " + flags).split(" "));
    }

    private JsonNode study(String flags) {
        return cli.json(("study " + flags).split(" "));
    }
}
