package oneply.lab.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.run.Seeds;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Claim;
import oneply.lab.score.PredictionSets;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import org.junit.jupiter.api.Test;

class FittingTest {
    private static final PositionSet SET = RandomPlay.noted(RandomPlay.set("play", 3, 90), "Not independent.");
    /** A noisy, overconfident check-spotter, with sets and a flag of its own. */
    private static final DecisionModel MODEL = ScoredRun.altered(Rule.CHECKS, (request, ties) -> {
        Random random = Seeds.random(request.seed());
        Answer.Given answer = Answer.Given.mostLikely(ties.probabilities().stream()
                .map(p -> Math.exp(3 * random.nextGaussian() + (p > 0 ? 9 : 0)))
                .toList());
        return answer.withPredictionSet(List.of(answer.choice())).withAbstain(false);
    });

    private final ScoredRun run = ScoredRun.of(MODEL, SET);

    @Test
    void overManySplitsHeldOutCoverageIsAsPromised() {
        List<Recalibration> fits = LongStream.range(0, 40)
                .mapToObj(seed -> fitting(0.1, seed).report())
                .toList();
        // With 60 scores the threshold is the 55th, which covers 55 in 61.
        assertThat(fits.stream()
                        .mapToDouble(fit -> fit.after().coverage())
                        .average()
                        .orElseThrow())
                .isCloseTo(55.0 / 61, within(0.025));
        assertThat(fits)
                .allMatch(fit -> fit.before().coverage() < 0.8 && fit.fit().temperature() > 1);
    }

    @Test
    void theHeldOutPositionsAreJustThoseThatTheFitHasNotSeen() {
        Fitting fitting = fitting(0.9, 1);
        Recalibration report = fitting.report();
        ScoredRun again = ScoredRun.of(
                new FittedModel(
                        "fitted",
                        MODEL,
                        report.fit(),
                        SeenPositions.parse(fitting.seen().text())),
                SET);
        List<Trial> unseen = again.trials().stream()
                .filter(trial -> !trial.position().quiet() && !((Answer.Given) trial.move()).fittedOnThis())
                .toList();
        assertThat(again.summary().counts().fittedOn()).isEqualTo(120);
        assertThat(again.summaryOf(unseen).calibration())
                .isEqualTo(report.after().calibration());
        assertThat(again.summaryOf(unseen).predictionSets())
                .isEqualTo(report.after().predictionSets());
        assertThat(report.cautions()).contains("play: Not independent.");
        assertThat(report.before().predictionSets().source()).isEqualTo(PredictionSets.Source.MODEL);
        assertThat(report.after().abstainRule()).isEqualTo(AbstentionScore.Rule.FIT);
    }

    @Test
    void withoutAThresholdTheFlagStaysTheModelsOwn() {
        Fitting fitting = fitting(0.01, 1);
        BenchSummary summary = ScoredRun.of(
                        new FittedModel("fitted", MODEL, fitting.report().fit(), fitting.seen()), SET)
                .summary();
        assertThat(summary.abstention().rule()).isEqualTo(AbstentionScore.Rule.MODEL);
        assertThat(summary.predictionSets().source()).isEqualTo(PredictionSets.Source.FIT);
    }

    @Test
    void withoutAThresholdOrAFlagTheFitAndItsRunsWarnOfTheFloor() {
        DecisionModel random = Baseline.of(Rule.RANDOM);
        ScoredRun plain = ScoredRun.of(random, SET);
        Fitting fitting = new Fitting("run", plain.settings(), plain.log(), new FitTerms(0.1, 0.01, 1));
        Recalibration report = fitting.report();

        assertThat(report.cautions())
                .anyMatch(caution -> caution.contains("under the floor: here on "
                        + (60 - report.after().risk().n()) + " of 60"));
        assertThat(ScoredRun.of(new FittedModel("fitted", random, report.fit(), fitting.seen()), SET)
                        .summary()
                        .cautions())
                .anyMatch(caution -> caution.startsWith("This fit has no abstain threshold"));
    }

    @Test
    void aFitLeavesABaselinesClaimsAsTheyWere() {
        DecisionModel rule = Baseline.of(Rule.ONE_PLY);
        Fit flattening = new Fit("one-ply", "one-ply/1", "run", "", 2, 20, 1e-6, 0.1, 1, 0.1, null);
        BenchSummary fitted = ScoredRun.of(new FittedModel("fitted", rule, flattening, SeenPositions.parse("")), SET)
                .summary();
        assertThat(fitted.reach().depth()).isEqualTo(1);
        assertThat(fitted.claims()).extracting(Claim::leadByLot).containsExactly(false, false, true, true);
    }

    private Fitting fitting(double risk, long seed) {
        return new Fitting("run", run.settings(), run.log(), new FitTerms(0.1, risk, seed));
    }
}
