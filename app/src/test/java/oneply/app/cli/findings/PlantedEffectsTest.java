package oneply.app.cli.findings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.app.Laboratory;
import oneply.app.testing.Cli;
import oneply.app.testing.Planted;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contender;
import oneply.lab.compare.Contest;
import oneply.lab.compare.Difference;
import oneply.lab.decision.DecisionModel;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.ScoredRun;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Effects that are planted in a server must be found through the real command line, and absent ones must not. */
@Timeout(300)
class PlantedEffectsTest {
    private static final String BENCH = "bench --questions combined --model ";

    private final FakeServer server = FakeServer.start(Dialect.TYPESAFE);
    private Path home;
    private Cli cli;

    @BeforeEach
    void connect(@TempDir Path folder) {
        home = folder;
        cli = Cli.in(home);
        for (Map.Entry<String, String> variable : server.environment().entrySet()) {
            cli = cli.with(variable.getKey(), variable.getValue());
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"CHECKS,false,", "FEWEST_REPLIES,false,1", "INSTINCT,false,1", "SOLVER,true,3"})
    void onlySearchIsFoundToLookAhead(Rule rule, boolean lookahead, Integer depth) {
        server.answering(Planted.following(rule));
        JsonNode run = json(BENCH + "jev --limit 360");
        assertThat(run.at("/reach/lookahead").asBoolean()).isEqualTo(lookahead);
        assertThat(run.at("/reach/depth").numberValue()).isEqualTo(depth);
        assertThat(run.path("verdict").asText())
                .contains(lookahead ? "fewest-replies and instinct." : "is not shown to beat");
    }

    @Test
    void aLikingForTheFirstSlotIsCaughtAcrossAResume() {
        server.answering(Planted.likingTheFirstSlot());
        long calls =
                json("probe --model jev --limit 24 --dry-run").path("calls").asLong();
        assertThat(json("probe --model jev --limit 24 --max-calls 40")
                        .path("stop_reason")
                        .asText())
                .isEqualTo("max-calls");
        JsonNode run = json("runs resume last --max-calls 1000");

        assertThat(run.path("calls").asLong()).isEqualTo(calls).isEqualTo(server.calls());
        assertThat(run.at("/probes/repeat/same_move").asDouble()).isEqualTo(1);
        assertThat(run.at("/probes/order/same_move").asDouble()).isLessThan(0.3);
        assertThat(run.at("/probes/order/sensitive").asBoolean()).isTrue();
        assertThat(run.path("verdict").asText()).contains("favours slot 1 of 12");
        assertThat(run("runs export last --format md").out()).contains("# Probe: jev", "| order | 24 |");
        assertThat(run("runs export last --format csv").out().lines()).hasSize(7);
    }

    @Test
    void anOverconfidentModelIsRepairedAndItsFitIsAModel() {
        server.answering(Planted.overconfident());
        String id = json(BENCH + "jev").path("id").asText();
        int calls = server.calls();
        JsonNode fit = json("calibrate last --risk 0.7 --save cooled");

        assertThat(server.calls()).isEqualTo(calls);
        assertThat(fit.at("/fit/temperature").asDouble()).isGreaterThan(1.5);
        assertThat(fit.at("/fit/floor").asDouble()).isEqualTo(0.005);
        assertThat(fit.at("/after/n").asInt()).isEqualTo(240);
        assertThat(fit.at("/after/ece").asDouble())
                .isLessThan(fit.at("/before/ece").asDouble() / 3);
        assertThat(fit.at("/brier_change/high").asDouble()).isNegative();
        assertThat(fit.at("/before/coverage").isNull()).isTrue();
        assertThat(fit.at("/before/face_value_coverage/high").asDouble()).isLessThan(0.9);
        assertThat(fit.at("/after/coverage_high").asDouble()).isGreaterThanOrEqualTo(0.9);
        assertThat(fit.at("/after/risk/value").asDouble()).isLessThan(0.7);
        assertThat(run("calibrate last --risk 0.01").out())
                .containsIgnoringWhitespaces("No threshold reaches a risk of 1.0%");

        JsonNode again = json(BENCH + "cooled --limit 60 --alpha 0.3");
        assertThat(again.at("/prediction_sets/source").asText()).isEqualTo("fit");
        assertThat(again.at("/prediction_sets/promised").asDouble()).isEqualTo(0.9);
        assertThat(again.at("/abstention/rule").asText()).isEqualTo("fit");
        assertThat(again.at("/counts/fitted_on").asInt()).isBetween(20, 40);
        assertThat(again.path("cautions").toString()).contains("This model was fitted on");
        assertThat(again.path("cost_usd").asDouble()).isPositive();
        assertThat(json("compare last " + id).path("comparisons"))
                .allMatch(row -> row.path("difference").asDouble() == 0);
        assertThat(run("calibrate last").err()).contains("already a fit");
        assertThat(run("play --white cooled --black random --max-calls 3").out())
                .containsIgnoringWhitespaces("by our fitted threshold")
                .containsIgnoringWhitespaces("our prediction set");

        assertThat(cli.with("TYPESAFE_API_KEY", "")
                        .run("bench", "--model", "cooled")
                        .err())
                .contains("TYPESAFE_API_KEY");
        server.servingVersion(call -> "jev-2");
        Cli.Result newer = run(BENCH + "cooled --limit 4");
        assertThat(newer.status()).isEqualTo(1);
        assertThat(newer.err()).contains("fitted on jev-1.13.0", "now answers as jev-2");
    }

    @Test
    void twoCopiesOfANoisyModelAreSeldomSeparable() {
        BenchDesign design = BenchDesign.DEFAULT.withLimit(60).withPrompt(StateFormat.FEN, QuestionMode.COMBINED);
        List<Contender> copies;
        try (Laboratory lab = new Laboratory(cli.environment(), Clock.systemUTC());
                DecisionModel model = lab.models().open("jev")) {
            PositionSet set = lab.sets().open("selfplay-mate1");
            copies = IntStream.range(0, 25)
                    .mapToObj(seed -> copy(model, design, set, seed))
                    .toList();
        }
        // Each pair of copies is a report of its own, so no trial is helped by a correction for the others.
        List<Comparison> trials = new ArrayList<>();
        for (int i = 0; i < copies.size(); i++) {
            for (Contender earlier : copies.subList(0, i)) {
                trials.add(new Contest(List.of(earlier, copies.get(i))).comparison());
            }
        }
        assertThat(trials)
                .hasSize(300)
                .allMatch(trial -> trial.pairings().get(0).disagreements() >= 10);
        assertThat(trials)
                .filteredOn(trial -> trial.comparisons().stream().anyMatch(Difference::separable))
                .hasSizeLessThanOrEqualTo(15);
    }

    @Test
    void aComparisonReportsItsDisagreementsFirst() throws IOException {
        String solver = json(BENCH + "solver --limit 40").path("id").asText();
        json(BENCH + "random --limit 40");
        Path report = home.resolve("report.md");
        JsonNode row =
                cli.json("compare", solver, "last", "--out", report.toString()).at("/comparisons/0");

        assertThat(row.fieldNames()).toIterable().contains("group", "difference", "low", "high", "p", "separable");
        assertThat(row.path("difference").asDouble()).isPositive();
        assertThat(Files.readString(report))
                .containsSubsequence("## Disagreements", "a b c d e f g h", "key: mate in", "chosen", "## Accuracy");
        json(BENCH + "random --limit 40 --options 2");
        Cli.Result refused = run("compare last " + solver);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("Nothing pairs", "options (2 against 12)");
    }

    @Test
    void aFitSaysWhenTheRunIsTooSmallAndNeverOverwritesAModel() throws IOException {
        json(BENCH + "checks --limit 8");
        assertThat(run("calibrate last").err()).contains("too small to calibrate");
        json(BENCH + "checks --limit 28");
        assertThat(json("calibrate last --save small").toString())
                .contains("too small for this alpha", "the run is too small, with 7 answers");
        json("models add mine --preset ollama --model m --url " + server.origin());
        for (String name : List.of("jev", "checks", "mine", "stockfish")) {
            assertThat(run("calibrate last --replace --save " + name).status())
                    .as(name)
                    .isEqualTo(2);
        }
        assertThat(run("calibrate last --save small").err()).contains("--replace");
        json("calibrate last --save small --replace --seed 2");
        json("calibrate last --save other");

        Path file = home.resolve("models.json");
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("\"base\": \"checks\"", "\"base\": \"other\"")
                        .replaceFirst("\"base\": \"checks\"", "\"base\": \"small\""));
        assertThat(run("bench --model small").err()).contains("cannot be the base of the fit 'small'");
    }

    private Contender copy(DecisionModel model, BenchDesign design, PositionSet set, int seed) {
        server.answering(Planted.noisy(seed));
        ScoredRun run = ScoredRun.of(model, design, new Limits(4, null, null), set);
        return new Contender("copy-" + seed, run.settings(), run.log());
    }

    private JsonNode json(String line) {
        return cli.json(line.split(" "));
    }

    private Cli.Result run(String line) {
        return cli.run(line.split(" "));
    }
}
