package oneply.lab.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Benchmark;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Ledger;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.RunContext;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScriptedModel;
import oneply.rules.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProbeTest {
    private static final PositionSet SET = RandomPlay.set("play", 3, 20);

    @Test
    void theMoveQuestionAloneIsRefused() {
        BenchDesign design = BenchDesign.DEFAULT.withPrompt(StateFormat.BOARD, QuestionMode.MOVE);
        assertThatThrownBy(() -> probe(Baseline.of(Rule.SOLVER), design)).hasMessageContaining("separate or combined");
    }

    @ParameterizedTest
    @EnumSource(names = {"SEPARATE", "COMBINED"})
    void everyArmMapsBackToTheSameAnswerOfARuleThatCannotCare(QuestionMode mode) {
        ProbeSummary found =
                summary(Baseline.of(Rule.SOLVER), BenchDesign.DEFAULT.withPrompt(StateFormat.PIECES, mode));
        for (String arm : List.of("order", "levels", "colour", "format")) {
            ArmScore score = found.probes().get(arm);
            assertThat(score.n()).as(arm).isEqualTo(60);
            assertThat(score.shift().value()).as(arm).isLessThan(1e-9);
            assertThat(score.accuracyAfter().value()).as(arm).isEqualTo(1);
            assertThat(score.sensitive()).as(arm).isFalse();
        }
        assertThat(found.probes().get("colour").sameMove()).isEqualTo(1);
        assertThat(found.probes().get("colour").sameMoveLow()).isLessThan(1);
        assertThat(found.probes().get("order").byLot()).isPositive();
    }

    @Test
    void armsThatCannotDifferCostNothing() {
        ScriptedModel model = picking((request, question) -> 0);
        model.traits = Set.of(Trait.DETERMINISTIC, Trait.INDEPENDENT_QUESTIONS);
        ProbeSummary found = summary(model, BenchDesign.DEFAULT);
        assertThat(model.requests).hasSize(60 * 6).doesNotHaveDuplicates();
        assertThat(List.of("repeat", "questions"))
                .map(found.probes()::get)
                .allMatch(arm -> arm.cannotDiffer() != null && arm.n() == 0 && arm.sameMoveLow() == null);
    }

    @Test
    void noiseIsNotTakenForAnEffectOfOrder() {
        Random random = new Random(1);
        ProbeSummary found = summary(
                picking((request, question) ->
                        random.nextInt(question.outcomes().size())),
                BenchDesign.DEFAULT);
        assertThat(found.probes().get("order").sameMove()).isLessThan(0.3);
        assertThat(found.probes())
                .allSatisfy((arm, score) -> assertThat(score.sensitive()).isEqualTo(arm.equals("repeat")));
        assertThat(found.slots().found()).isFalse();
    }

    @Test
    void oneChangeIsReportedWhenNoRepeatDiffered() {
        String odd = SET.positions().get(0).position().mirrored().toString();
        ProbeSummary found =
                summary(picking((request, question) -> request.state().contains(odd) ? 1 : 0), BenchDesign.DEFAULT);
        assertThat(found.probes().get("colour").changed()).isEqualTo(1);
        assertThat(found.probes().get("colour").sensitive()).isTrue();
        assertThat(found.probes().get("format").sensitive()).isFalse();
        assertThat(found.verdict()).contains("mirroring the colours (1.7%)");
        assertThat(found.cautions())
                .anyMatch(note -> note.contains("on mirroring the colours are so few that rare noise"));
    }

    @Test
    void aSlotHabitIsNotTakenForSteadyJudgment() {
        assertThat(summary(picking((request, question) -> 0), BenchDesign.DEFAULT)
                        .verdict())
                .contains(
                        "favours slot 1",
                        "explains most of the steady answers on mirroring the colours, changing the format and");
        assertThat(summary(Baseline.of(Rule.INSTINCT), BenchDesign.DEFAULT).verdict())
                .contains("no way of asking again is shown to change")
                .doesNotContain("habit");
    }

    @Test
    void eachPlantedEffectShowsInItsArm() {
        assertThat(sensitive(
                        (request, question) -> StateFormat.read(request.state()).turn() == Color.WHITE ? 0 : 1))
                .containsExactly("order", "levels", "colour");
        assertThat(sensitive((request, question) -> request.state().contains("Material") ? 1 : 0))
                .containsExactly("order", "format");
        assertThat(sensitive((request, question) -> request.questions().size() == 1 ? 1 : 0))
                .containsExactly("order", "questions");
    }

    @Test
    void aRunInPiecesAndInParallelGivesTheSameSummaryForTheSameCalls() throws InterruptedException {
        DecisionModel model =
                picking((request, question) -> Math.floorMod(request.state().hashCode(), 2));
        Probe probe = probe(model, BenchDesign.DEFAULT);
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, new Limits(4, 94L, null)).execute(probe);
        assertThat(ProbeSummary.of(probe.settings(), log).cautions()).anyMatch(note -> note.contains("partial"));
        RunContext.unattended(log, new Limits(4, null, null)).execute(probe);
        assertThat(ProbeSummary.of(probe.settings(), log)).isEqualTo(summary(model, BenchDesign.DEFAULT));
        assertThat(Ledger.spendOf(log).calls())
                .isEqualTo(probe.estimate().calls())
                .isEqualTo(60 * 9);
    }

    @Test
    void aModelThatRefusesEverythingIsNotCalledStable() {
        ScriptedModel model = new ScriptedModel();
        model.window = request -> false;
        ProbeSummary found = summary(model, BenchDesign.DEFAULT);
        assertThat(found.probes().values()).allMatch(arm -> arm.sameMove() == null && arm.refused() == 60);
        assertThat(found.slots()).isNull();
        assertThat(found.verdict()).contains("shows nothing");
    }

    private static List<String> sensitive(BiFunction<Request, Question, Integer> pick) {
        ProbeSummary found = summary(picking(pick), BenchDesign.DEFAULT);
        return found.probes().keySet().stream()
                .filter(arm -> found.probes().get(arm).sensitive())
                .toList();
    }

    private static ScriptedModel picking(BiFunction<Request, Question, Integer> pick) {
        return new ScriptedModel((call, request) -> Reply.of(
                "1",
                request.questions().stream()
                        .map(question -> certain(pick.apply(request, question), question))
                        .toList()));
    }

    private static Answer certain(int choice, Question question) {
        return Answer.Given.mostLikely(IntStream.range(0, question.outcomes().size())
                .mapToObj(i -> i == choice ? 1.0 : 0.0)
                .toList());
    }

    private static Probe probe(DecisionModel model, BenchDesign design) {
        return new Probe(new Benchmark(model, List.of(SET), design), List.of(), null);
    }

    private static ProbeSummary summary(DecisionModel model, BenchDesign design) {
        Probe probe = probe(model, design);
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, Limits.NONE).execute(probe);
        return ProbeSummary.of(probe.settings(), log);
    }
}
