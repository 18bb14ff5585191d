package oneply.lab.score;

import static oneply.lab.testing.ScoredRun.altered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Request;
import oneply.lab.run.Limits;
import oneply.lab.run.Seeds;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models whose right scores are known, through the real run loop. */
class KnownModelsTest {
    private static final PositionSet SET = RandomPlay.set("play", 1, 100);

    @Test
    void theSolverIsPerfect() {
        BenchSummary summary = ScoredRun.of(Baseline.of(Rule.SOLVER), SET).summary();
        assertThat(summary.groups().keySet()).containsExactly("mate1", "mate2", "quiet");
        for (String name : List.of("mate1", "mate2")) {
            GroupScore group = summary.groups().get(name);
            assertThat(List.of(
                            group.accuracy(),
                            group.skill(),
                            group.regret().fastestMate().value()))
                    .containsOnly(1.0);
            assertThat(group.meanRegret()).isZero();
            assertThat(group.accuracyLow()).isLessThan(1);
        }
        assertThat(summary.groups().get("quiet").n()).isEqualTo(100);
        assertThat(summary.groups().get("quiet").accuracy()).isNull();
        assertThat(summary.calibration().n()).isEqualTo(200);
        assertThat(summary.calibration().brier().value()).isZero();
        assertThat(summary.calibration().auroc().value()).isNull();
        assertThat(List.of(summary.mate1().auc(), summary.depth().accuracy())).containsOnly(1.0);
        assertThat(summary.mate1().aucLow()).isLessThan(1);
        assertThat(summary.mistakes()).isEmpty();
        assertThat(summary.predictionSets()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"RANDOM,CHANCE", "CHECKS,CHECK_SPOTTER", "FEWEST_REPLIES,FEWEST_REPLIES"})
    void aShortcutLandsOnItsOwnExpectation(Rule rule, Rival rival) {
        ScoredRun run = ScoredRun.of(Baseline.of(rule), SET);
        BenchSummary summary = run.summary();
        for (String name : List.of("mate1", "mate2")) {
            GroupScore group = summary.groups().get(name);
            double expected = switch (rival) {
                case CHANCE -> group.chance();
                case CHECK_SPOTTER -> group.checkSpotter();
                case FEWEST_REPLIES -> group.fewestReplies();
                case INSTINCT -> group.instinct();
            };
            double onKeys = run.trials().stream()
                    .filter(trial -> trial.position().group().equals(name))
                    .mapToDouble(trial -> Grade.of(trial, run.settings()).onKeys())
                    .average()
                    .orElseThrow();
            assertThat(onKeys).isCloseTo(expected, within(1e-12));
            assertThat(group.accuracy()).isCloseTo(expected, within(0.12));
        }
        // Counting replies finds every mate in one, which is why it is no rival there.
        assertThat(summary.claims())
                .isNotEmpty()
                .allMatch(claim -> claim.beyondShortcuts() == (rule == Rule.FEWEST_REPLIES && claim.mateIn() == 1));
    }

    @Test
    void instinctScoresWhatItsRivalDoes() {
        BenchSummary summary = ScoredRun.of(Baseline.of(Rule.INSTINCT), SET).summary();
        GroupScore mate2 = summary.groups().get("mate2");
        assertThat(mate2.accuracy()).isCloseTo(mate2.instinct(), within(0.011)).isGreaterThan(mate2.fewestReplies());
        assertThat(summary.groups().get("mate1").accuracy()).isEqualTo(1);
        assertThat(summary.mate1().accuracy()).isEqualTo(1);
        assertThat(summary.depth().accuracy()).isStrictlyBetween(0.7, 1.0);
        assertThat(summary.versions()).containsExactly("instinct/2");
    }

    @Test
    void aShortcutPosingAsAModelPassesNoMoreOftenThanTheLevelAllows() {
        List<Claim> claims = IntStream.range(0, 60)
                .mapToObj(seed -> ScoredRun.of(
                        altered(Rule.FEWEST_REPLIES, (request, answer) -> answer),
                        BenchDesign.DEFAULT.withSeed(seed),
                        Limits.NONE,
                        SET))
                .flatMap(run -> run.summary().claims().stream())
                .filter(claim -> claim.mateIn() == 2 && !claim.hard())
                .toList();
        assertThat(claims).noneMatch(Claim::beyondShortcuts);
        assertThat(claims).filteredOn(claim -> claim.fewestRepliesP() < 0.05).hasSizeLessThanOrEqualTo(3);
        assertThat(claims).noneMatch(claim -> claim.beats(Rival.FEWEST_REPLIES));
    }

    @Test
    void aGuessScoresTheStatedGuessAndGainsNothingFromTies() {
        BenchSummary summary = ScoredRun.of(
                        altered(Rule.RANDOM, (request, even) -> Answer.Given.mostLikely(even.probabilities())), SET)
                .summary();
        Calibration calibration = summary.calibration();
        assertThat(calibration.brier().value()).isCloseTo(calibration.guessBrier(), within(1e-12));
        assertThat(calibration.logLoss().value()).isCloseTo(calibration.guessLogLoss(), within(1e-12));
        assertThat(summary.mate1().auc()).isEqualTo(0.5);
        assertThat(summary.mate1().majorityRate()).isEqualTo(2.0 / 3);
        assertThat(summary.mate1().accuracy()).isCloseTo(0.5, within(0.08));
        assertThat(summary.depth().ties()).isEqualTo(300);
        assertThat(summary.depth().recall().values()).allMatch(recall -> Math.abs(recall.value() - 1.0 / 3) < 0.15);
    }

    @Test
    void anOverconfidentModelIsCaughtAndACalibratedOneIsNot() {
        Calibration honest = ScoredRun.of(rightAsOftenAs(0), SET).summary().calibration();
        assertThat(honest.singleKey().miscalibrated()).isFalse();
        assertThat(honest.auroc().low()).isGreaterThan(0.5);

        BenchSummary boastful = ScoredRun.of(rightAsOftenAs(0.3), SET).summary();
        assertThat(boastful.calibration().singleKey().p()).isLessThan(0.001);
        assertThat(boastful.calibration().singleKey().overconfidence()).isCloseTo(0.3, within(0.1));
        assertThat(boastful.mistakes()).hasSize(10).isSortedAccordingTo(Mistake.MOST_CONFIDENT_FIRST);
        assertThat(boastful.mistakes().get(0).options())
                .anyMatch(Mistake.Move::key)
                .anyMatch(move -> move.chosen() && !move.key());
    }

    @Test
    void aRefuserGetsTheWorstOfEverything() {
        BenchSummary summary = ScoredRun.of(altered(Rule.RANDOM, (request, answer) -> new Answer.Refusal("no")), SET)
                .summary();
        GroupScore mate1 = summary.groups().get("mate1");
        assertThat(List.of(
                        mate1.accuracy(),
                        summary.mate1().auc(),
                        summary.mate1().accuracy(),
                        summary.depth().accuracy()))
                .containsOnly(0.0);
        assertThat(mate1.meanRegret()).isEqualTo(2);
        assertThat(mate1.regret().noMate().value()).isEqualTo(1);
        assertThat(summary.calibration().brier().value()).isEqualTo(2);
        assertThat(summary.calibration().confidenceBrier().value()).isEqualTo(1);
        assertThat(summary.calibration().logLoss().floored()).isEqualTo(200);
        assertThat(summary.calibration().riskCoverage().aurc()).isEqualTo(1);
        assertThat(summary.calibration().reliability().ece()).isNull();
        assertThat(summary.mate1().brier().value()).isEqualTo(1);
        assertThat(summary.abstention().rate().k()).isZero();
        assertThat(summary.refusals().move().k()).isEqualTo(300);
        assertThat(summary.cautions()).anyMatch(caution -> caution.contains("refusing can improve"));
    }

    @Test
    void refusingItsWorstAnswersBuysAModelNothingUnannounced() {
        ScoredRun run = ScoredRun.of(rightAsOftenAs(0.3), SET);
        BenchSummary before = run.summary();
        BenchSummary after = run.summaryOf(run.trials().stream()
                .map(t -> t.correct()
                        ? t
                        : new Trial(
                                t.position(),
                                new Answer.Refusal("no"),
                                t.mate1(),
                                t.depth(),
                                null,
                                0,
                                null,
                                null,
                                null))
                .toList());
        assertThat(after.groups().get("mate2").accuracy())
                .isEqualTo(before.groups().get("mate2").accuracy());
        assertThat(after.calibration().brier().value())
                .isGreaterThan(before.calibration().brier().value());
        assertThat(after.calibration().logLoss().value())
                .isGreaterThan(before.calibration().logLoss().value());
        assertThat(after.abstention().accuracyAnswered().value())
                .isLessThanOrEqualTo(before.abstention().accuracyAnswered().value());
        assertThat(after.cautions()).anyMatch(caution -> caution.contains("refusing can improve"));
    }

    @Test
    void abstentionSaysWhoseRuleItWasAndWhetherItHelps() {
        AbstentionScore floor = ScoredRun.of(rightAsOftenAs(0), SET).summary().abstention();
        assertThat(floor.rule()).isEqualTo(AbstentionScore.Rule.FLOOR);
        assertThat(floor.significant()).isTrue();
        assertThat(floor.adjustedP()).isGreaterThanOrEqualTo(floor.p());

        AbstentionScore idle = ScoredRun.of(
                        altered(
                                Rule.CHECKS,
                                (request, answer) ->
                                        answer.withAbstain(lots(request).nextBoolean())),
                        SET)
                .summary()
                .abstention();
        assertThat(idle.rule()).isEqualTo(AbstentionScore.Rule.MODEL);
        assertThat(idle.rate().value()).isCloseTo(0.5, within(0.12));
        assertThat(idle.significant()).isFalse();
    }

    @Test
    void predictionSetsAreHeldToTheirPromise() {
        BenchSummary single = ScoredRun.of(
                        altered(Rule.CHECKS, (request, answer) -> answer.withPredictionSet(List.of(answer.choice()))),
                        SET)
                .summary();
        PredictionSets sets = single.predictionSets();
        assertThat(sets.coverage().k())
                .isEqualTo(single.groups().get("mate1").correct()
                        + single.groups().get("mate2").correct());
        assertThat(sets.coverage().n()).isEqualTo(200);
        assertThat(sets.size().value()).isEqualTo(1);
        assertThat(sets.belowPromise()).isTrue();
    }

    @Test
    void theChoiceIsScoredAndConfidenceIsTheTopProbability() {
        BenchSummary summary = ScoredRun.of(
                        altered(
                                Rule.SOLVER,
                                (request, best) -> Answer.Given.of(
                                        Math.max(0, best.probabilities().indexOf(0.0)), best.probabilities())),
                        SET)
                .summary();
        assertThat(summary.groups().get("mate1").accuracy()).isZero();
        assertThat(summary.counts().notMostLikely()).isEqualTo(200);
        assertThat(summary.calibration().singleKey().ece()).isCloseTo(1, within(1e-12));
        assertThat(summary.depth().accuracy()).isEqualTo(1);
    }

    @Test
    void theOrderOfTrialsChangesNoBit() {
        ScoredRun run = ScoredRun.of(rightAsOftenAs(0.1), new Limits(4, null, null), SET);
        List<Trial> shuffled = new ArrayList<>(run.trials());
        Collections.shuffle(shuffled, new Random(1));
        assertThat(run.summaryOf(shuffled)).isEqualTo(run.summary());
    }

    @Test
    void partialAndEmptyRunsSaySo() {
        ScoredRun run = ScoredRun.of(Baseline.of(Rule.SOLVER), new Limits(1, 9L, null), SET);
        assertThat(run.summary().verdict()).startsWith("In this partial run, on 2 generated mate positions");
        BenchSummary empty = run.summaryOf(List.of());
        assertThat(empty.verdict()).endsWith("shows nothing.");
        assertThat(empty.depth().accuracy()).isNull();
        assertThat(empty.usage().latencyP50Ms()).isNull();
    }

    @Test
    void eachSetOfAGroupIsReportedApart() {
        GroupScore group = ScoredRun.of(Baseline.of(Rule.CHECKS), SET, RandomPlay.set("more", 2, 10))
                .summary()
                .groups()
                .get("mate1");
        assertThat(group.sets().keySet()).containsExactly("more", "play");
        assertThat(group.sets().get("more").n()).isEqualTo(10);
        assertThat(group.sets().values().stream().mapToInt(Slice::correct).sum())
                .isEqualTo(group.correct());
    }

    /** Draws a confidence, and is right with that probability less {@code boast}. */
    private static ScriptedModel rightAsOftenAs(double boast) {
        return altered(Rule.SOLVER, (request, best) -> {
            int wrong = best.probabilities().indexOf(0.0);
            if (!request.questions().get(0).name().equals("move") || wrong < 0) {
                return best;
            }
            Random lots = lots(request);
            double confidence = 0.3 + 0.7 * lots.nextDouble();
            int choice = lots.nextDouble() < confidence - boast ? best.choice() : wrong;
            int size = best.probabilities().size();
            return Answer.Given.of(
                    choice,
                    IntStream.range(0, size)
                            .mapToObj(i -> i == choice ? confidence : (1 - confidence) / (size - 1))
                            .toList());
        });
    }

    private static Random lots(Request request) {
        return Seeds.random(Seeds.derive(request.seed(), "test"));
    }
}
