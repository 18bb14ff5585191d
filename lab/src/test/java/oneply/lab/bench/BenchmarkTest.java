package oneply.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Ledger;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScriptedModel;
import oneply.rules.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BenchmarkTest {
    private static final PositionSet SET = RandomPlay.set("secret-set", 11, 30);
    private static final BenchDesign DESIGN = BenchDesign.DEFAULT;

    @ParameterizedTest
    @EnumSource
    void noRequestHoldsAMarkOrALabel(StateFormat format) {
        ScriptedModel model = new ScriptedModel();
        List<Trial> trials = run(
                model,
                DESIGN.withPrompt(format, QuestionMode.SEPARATE)
                        .withSheet(null, Distractors.FORCING, OptionOrder.SHUFFLED));

        assertThat(trials)
                .anyMatch(trial -> trial.position().sheet().stream()
                        .anyMatch(move -> move.san().endsWith("#")));
        for (Request request : model.requests) {
            assertThat(Forecast.plain(request).body()).doesNotContain("+", "#", "secret", "quiet", "hard", "mate2");
            Question question = request.questions().get(0);
            if (question instanceof Question.Choice) {
                assertThat(Forecast.plain(request).body()).doesNotContainPattern("(?i)\\b(check)?mate\\b");
            } else {
                assertThat(question).isIn(Questions.MATE1, Questions.DEPTH);
            }
        }
        // The state is a function of the position alone, so it has no room for a label.
        assertThat(trials)
                .allMatch(trial -> trial.position()
                        .state()
                        .equals(format.write(Fen.parse(trial.position().fen()))));
    }

    @Test
    void aSheetDependsOnlyOnTheDesignAndThePosition() {
        Map<String, List<Posed.Offered>> all = sheets(run(Baseline.of(Rule.RANDOM), DESIGN));
        assertThat(all).containsAllEntriesOf(sheets(run(new ScriptedModel(), DESIGN.withLimit(20))));
        assertThat(sheets(run(Baseline.of(Rule.RANDOM), DESIGN.withSeed(2)))).isNotEqualTo(all);
    }

    @Test
    void aLimitIsSpreadEvenlyOverTheGroups() {
        assertThat(run(Baseline.of(Rule.RANDOM), DESIGN.withLimit(10)).stream()
                        .collect(Collectors.groupingBy(trial -> trial.position().group(), Collectors.counting())))
                .isEqualTo(Map.of("mate1", 4L, "mate2", 3L, "quiet", 3L));
    }

    @Test
    void positionsWithoutAWrongMoveAndRepeatsAreLeftOutAndCounted() {
        String backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
        PositionSet first = RandomPlay.set("a", 2, backRank, "k7/8/8/8/8/8/6q1/7K w - - 0 1");
        BenchSettings settings =
                new Benchmark(new ScriptedModel(), List.of(first, RandomPlay.set("b", 2, backRank)), DESIGN).settings();
        assertThat(List.of(settings.positions(), settings.leftOut(), settings.repeated()))
                .containsExactly(1, 1, 1);
    }

    @Test
    void setsOfDifferentHorizonsAreNotMixed() {
        PositionSet deeper = RandomPlay.set("deeper", 3, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        assertThatThrownBy(() -> new Benchmark(new ScriptedModel(), List.of(SET, deeper), DESIGN))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("deeper has 3");
    }

    @Test
    void aSmallWindowGetsFewerOptionsAndTheRecordSaysSo() {
        ScriptedModel model = new ScriptedModel();
        model.window = request -> request.questions().get(0).outcomes().size() <= 5;
        assertThat(run(model, DESIGN))
                .allMatch(trial ->
                        trial.position().reduced() && trial.position().sheet().size() <= 5);
    }

    @Test
    void aQuestionThatCannotFitIsRefusedWithoutACall() {
        ScriptedModel model = new ScriptedModel();
        model.window = request -> false;
        assertThat(run(model, DESIGN.withLimit(3)))
                .hasSize(3)
                .allMatch(trial -> trial.move() instanceof Answer.Refusal);
        assertThat(model.requests).isEmpty();
    }

    @Test
    void aFailedRunResumesToTheSameAnswersAndAsksNothingTwice() {
        ScriptedModel model = new ScriptedModel((call, request) -> {
            if (call == 50) {
                throw new CallFailure(CallFailure.Kind.PERMANENT, "no credit", false, null);
            }
            return ScriptedModel.onePly(request);
        });
        MemoryLog log = new MemoryLog();
        assertThat(execute(model, DESIGN, log, new Limits(8, null, null)).reason())
                .isEqualTo(StopReason.CALL_FAILED);
        assertThat(execute(model, DESIGN, log, new Limits(3, null, null))).isEqualTo(Outcome.COMPLETED);

        List<Trial> unbroken = run(new ScriptedModel(), DESIGN);
        assertThat(trials(log))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("latencyMs")
                .isEqualTo(unbroken);
        assertThat(model.requests).hasSize(3 * unbroken.size() + 1);
        assertThat(Ledger.spendOf(log).calls()).isEqualTo(model.requests.size());
    }

    @Test
    void aCallLimitBuysWholePositionsAtAnyConcurrency() {
        ScriptedModel model = new ScriptedModel();
        MemoryLog log = new MemoryLog();
        assertThat(execute(model, DESIGN, log, new Limits(32, 30L, null)).reason())
                .isEqualTo(StopReason.MAX_CALLS);
        assertThat(trials(log)).hasSize(10);
        assertThat(execute(model, DESIGN, log, new Limits(32, 30L, null)).reason())
                .isEqualTo(StopReason.MAX_CALLS);
        assertThat(model.requests).hasSize(30);
    }

    @Test
    void combinedQuestionsTakeOneCall() {
        ScriptedModel model = new ScriptedModel();
        run(model, DESIGN.withLimit(4).withPrompt(StateFormat.BOARD, QuestionMode.COMBINED));
        assertThat(model.requests)
                .hasSize(4)
                .allMatch(request -> request.questions().size() == 3);
    }

    private static List<Trial> run(DecisionModel model, BenchDesign design) {
        MemoryLog log = new MemoryLog();
        assertThat(execute(model, design, log, Limits.NONE)).isEqualTo(Outcome.COMPLETED);
        return trials(log);
    }

    private static Outcome execute(DecisionModel model, BenchDesign design, MemoryLog log, Limits limits) {
        return RunContext.unattended(log, limits).execute(new Benchmark(model, List.of(SET), design));
    }

    private static List<Trial> trials(MemoryLog log) {
        List<Trial> trials = new ArrayList<>();
        Trials.read(log, trials::add);
        trials.sort(Comparator.comparingLong(trial -> trial.position().unit()));
        return trials;
    }

    private static Map<String, List<Posed.Offered>> sheets(List<Trial> trials) {
        return trials.stream()
                .collect(Collectors.toMap(
                        trial -> trial.position().fen(),
                        trial -> trial.position().sheet()));
    }
}
