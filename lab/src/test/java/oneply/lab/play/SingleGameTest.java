package oneply.lab.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Reply;
import oneply.lab.player.Asking;
import oneply.lab.player.Judgment;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Pick;
import oneply.lab.player.Player;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Estimate;
import oneply.lab.run.Ledger;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;
import oneply.lab.testing.ScriptedModel;
import oneply.rules.Ending;
import oneply.rules.Fen;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

class SingleGameTest {
    private static final String START = Fen.write(Position.start());
    private static final Asking WITH_MATE_QUESTIONS = Asking.of(StateFormat.BOARD, true, QuestionMode.SEPARATE, 0.1);

    private final MemoryLog log = new MemoryLog();
    private GameSettings settings;

    @Test
    void theRulesEndTheGameAndNothingSentHoldsAMark() {
        ScriptedModel model = new ScriptedModel();
        assertThat(play(log, model, START, Asking.DEFAULT, OnRefusal.EXCLUDE)).isEqualTo(Outcome.COMPLETED);
        assertThat(GameSummary.of(settings, log).ending()).isNotNull();
        assertThat(moves(log)).anyMatch(moved -> moved.san().endsWith("+"));
        assertThat(model.requests)
                .allSatisfy(
                        request -> assertThat(Forecast.plain(request).body()).doesNotContain("+", "#"));
        assertThat(model.requests.get(2).state()).contains("Moves so far: 1. ");
    }

    @Test
    void aForcedMoveIsPlayedWithoutACall() {
        ScriptedModel model = new ScriptedModel();
        play(log, model, "k7/8/8/8/8/8/6q1/7K w - - 0 1", Asking.DEFAULT, OnRefusal.EXCLUDE);
        assertThat(model.requests).isEmpty();
        assertThat(moves(log))
                .singleElement()
                .extracting("san", "forced", "source")
                .containsExactly("Kxg2", true, Pick.Source.FORCED);
        assertThat(GameSummary.of(settings, log))
                .extracting("result", "ending")
                .containsExactly("1/2-1/2", Ending.INSUFFICIENT_MATERIAL);
    }

    @Test
    void overTheCapForcingMovesComeFirstAndTheCapIsInTheName() {
        ScriptedModel model = new ScriptedModel();
        model.optionLimit = 4;
        play(log, model, "6k1/5ppp/8/8/7n/8/8/R3K2R w K - 0 1", Asking.DEFAULT, OnRefusal.EXCLUDE);
        Moved first = moves(log).get(0);
        assertThat(first.player()).isEqualTo("scripted (at most 4 options)");
        assertThat(first.judgment().options())
                .extracting(Judgment.Candidate::san)
                .hasSize(4)
                .contains("Ra8#", "Rxh4", "O-O");
        assertThat(List.of(
                        first.legal(),
                        first.judgment().offered(),
                        first.judgment().cap()))
                .containsExactly(21, 4, 4);
    }

    @Test
    void theChoiceIsPlayedEvenIfTheModelAbstainsOrPrefersAnother() {
        ScriptedModel model = new ScriptedModel((call, request) -> {
            Answer.Given best =
                    (Answer.Given) ScriptedModel.onePly(request).answers().get(0);
            int other = best.probabilities().indexOf(0.0);
            return Reply.of(
                    "1",
                    List.of(new Answer.Given(
                            Math.max(other, 0),
                            best.probabilities(),
                            null,
                            null,
                            List.of(best.choice()),
                            true,
                            Map.of(),
                            null)));
        });
        play(log, model, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 1", Asking.DEFAULT, OnRefusal.EXCLUDE);
        assertThat(moves(log).get(0).san()).isNotEqualTo("Ra8#");
        assertThat(moves(log).get(0).judgment())
                .extracting("choseMostLikely", "abstained", "abstainSource", "predictionSet")
                .containsExactly(false, true, Abstention.Source.MODEL, List.of("a1a8"));
    }

    @Test
    void aRefusalExcludesTheGameUnlessItWasDeclaredToLose() {
        DecisionModel refuser = new ScriptedModel((call, request) -> Reply.of("1", List.of(new Answer.Refusal("no"))));
        assertThat(play(log, refuser, START, Asking.DEFAULT, OnRefusal.EXCLUDE).reason())
                .isEqualTo(StopReason.EXCLUSION);
        assertThat(GameSummary.of(settings, log))
                .extracting("result", "exclusion.kind")
                .containsExactly("*", Exclusion.Kind.REFUSAL);

        MemoryLog forfeited = new MemoryLog();
        assertThat(play(forfeited, refuser, START, Asking.DEFAULT, OnRefusal.FORFEIT))
                .isEqualTo(Outcome.COMPLETED);
        assertThat(GameSummary.of(settings, forfeited))
                .extracting("result", "ending")
                .containsExactly("0-1", null);
    }

    @Test
    void aFailedCallSuspendsTheGameAndAResumeAsksNothingTwice() {
        ScriptedModel model = new ScriptedModel((call, request) -> {
            if (call == 11) {
                throw new CallFailure(CallFailure.Kind.PERMANENT, "no credit", false, null);
            }
            return ScriptedModel.onePly(request);
        });
        assertThat(play(log, model, START, WITH_MATE_QUESTIONS, OnRefusal.EXCLUDE)
                        .reason())
                .isEqualTo(StopReason.CALL_FAILED);
        assertThat(GameSummary.of(settings, log))
                .extracting("result", "plies", "exclusion.kind")
                .containsExactly("*", 6, Exclusion.Kind.CALL_FAILED);
        play(log, model, START, WITH_MATE_QUESTIONS, OnRefusal.EXCLUDE);

        ScriptedModel steady = new ScriptedModel();
        MemoryLog unbroken = new MemoryLog();
        play(unbroken, steady, START, WITH_MATE_QUESTIONS, OnRefusal.EXCLUDE);
        assertThat(moves(log))
                .extracting(Moved::judgment)
                .isEqualTo(moves(unbroken).stream().map(Moved::judgment).toList());
        assertThat(GameSummary.of(settings, log)).isEqualTo(GameSummary.of(settings, unbroken));
        assertThat(model.requests).hasSize(steady.requests.size() + 1);
        assertThat(moves(log).get(0).judgment().depth()).containsExactly(0.5, 0.0, 0.5);
    }

    @Test
    void aBaselineOppositeAModelAddsNoCalls() {
        ScriptedModel model = new ScriptedModel();
        play(log, model, START, Asking.DEFAULT, OnRefusal.EXCLUDE);
        assertThat(Ledger.spendOf(log).calls()).isEqualTo(model.requests.size());
        assertThat(moves(log).get(1).judgment().options())
                .hasSize(moves(log).get(1).legal());

        Estimate estimate = GameEstimate.of(
                new ModelPlayer(Baseline.of(Rule.RANDOM)),
                new ModelPlayer(model),
                new Opening("", START, List.of()),
                Asking.DEFAULT,
                1,
                1);
        assertThat(estimate.calls()).isEqualTo(75);
        assertThat(estimate.firstRequest()).contains("Side to move: Black");
    }

    @Test
    void baselinesAmongThemselvesCountTheirCalls() {
        play(log, Baseline.of(Rule.ONE_PLY), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", Asking.DEFAULT, OnRefusal.EXCLUDE);
        assertThat(Ledger.spendOf(log).calls()).isEqualTo(1);
    }

    private Outcome play(MemoryLog into, DecisionModel model, String fen, Asking asking, OnRefusal onRefusal) {
        Player white = new ModelPlayer(model);
        Player black = new ModelPlayer(Baseline.of(Rule.RANDOM));
        settings = new GameSettings(white.setup(), black.setup(), fen, asking, onRefusal, 7);
        return RunContext.unattended(into, Limits.NONE)
                .execute(new SingleGame(settings, white, black, Pace.FULL_SPEED));
    }

    private static List<Moved> moves(MemoryLog from) {
        return from.events().stream()
                .filter(Moved.class::isInstance)
                .map(Moved.class::cast)
                .toList();
    }
}
