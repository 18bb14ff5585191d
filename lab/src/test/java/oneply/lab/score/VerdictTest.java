package oneply.lab.score;

import static oneply.lab.testing.ScoredRun.altered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.run.Limits;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a benchmark says in words. */
class VerdictTest {
    private static final PositionSet SET = RandomPlay.set("play", 1, 100);
    private static final DecisionModel FIRST_SLOT = altered(
            Rule.RANDOM,
            (request, even) -> Answer.Given.mostLikely(
                    IntStream.range(0, even.probabilities().size())
                            .mapToObj(slot -> slot == 0 ? 3.0 : 1.0)
                            .toList()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RANDOM | is not shown to beat chance | Of the rival rules, it is not shown to beat the check-spotter, fewest-replies or instinct
            CHECKS | beats chance | It is itself the rival check-spotter; of the others, it is not shown to beat fewest-replies or instinct
            ONE_PLY | beats chance | Of the rival rules, it beats the check-spotter at mate in one only, but is not shown to beat fewest-replies or instinct
            FEWEST_REPLIES | beats chance | It is itself the rival fewest-replies; of the others, it beats the check-spotter, but is not shown to beat instinct
            INSTINCT | beats chance | It is itself the rival instinct; of the others, it beats the check-spotter and fewest-replies
            SOLVER | beats chance | Of the rival rules, it beats the check-spotter, fewest-replies and instinct
            """)
    void eachStrengthHasItsOwnVerdict(Rule rule, String chance, String rivals) {
        BenchSummary summary = ScoredRun.of(Baseline.of(rule), SET).summary();
        assertThat(summary.verdict())
                .startsWith("On 200 generated mate positions, the baseline " + rule.label())
                .contains("% and " + chance + " (")
                .endsWith(rivals + ". Lookahead takes a test of the skills, not a benchmark.");
        assertThat(summary.reach().lookahead()).isEqualTo(rule == Rule.SOLVER);
        assertThat(summary.cautions()).noneMatch(note -> note.contains("favourite slot") || note.contains("to all"));
    }

    @Test
    void solvingAFewMoreThanInstinctIsNotBeatingIt() {
        ScoredRun run = ScoredRun.of(altered(Rule.INSTINCT, (request, answer) -> answer), SET);
        List<Trial> missed = run.trials().stream()
                .filter(trial -> !trial.position().quiet() && !trial.correct())
                .limit(3)
                .toList();
        BenchSummary summary = run.summaryOf(run.trials().stream()
                .map(trial -> missed.contains(trial) ? solved(trial) : trial)
                .toList());
        Claim claim = summary.claims().stream()
                .filter(each -> each.mateIn() == 2)
                .findFirst()
                .orElseThrow();
        assertThat(claim.instinctP()).isEqualTo(1.0 / 8, within(1e-12));
        assertThat(claim.strongestRival()).isEqualTo(Rival.INSTINCT);
        assertThat(claim.beaten()).containsExactly(Rival.CHANCE, Rival.CHECK_SPOTTER, Rival.FEWEST_REPLIES);
        assertThat(summary.reach().lookahead()).isFalse();
        assertThat(summary.cautions()).anyMatch(note -> note.startsWith("At mate in two it solves more than instinct"));
    }

    @Test
    void aRunOfQuietPositionsSaysNothingOfMoves() {
        ScoredRun run = ScoredRun.of(Baseline.of(Rule.CHECKS), SET);
        assertThat(run.summaryOf(run.trials().stream()
                                .filter(trial -> trial.position().quiet())
                                .toList())
                        .verdict())
                .startsWith("No scored position has a forced mate");
    }

    @Test
    void aFavouriteSlotAndAConstantAnswerAreNamed() {
        assertThat(ScoredRun.of(FIRST_SLOT, BenchDesign.DEFAULT.withLimit(60), Limits.NONE, SET)
                        .summary()
                        .cautions())
                .anyMatch(note -> note.contains("chose the first option in 60 of 60 positions"))
                .anyMatch(note -> note.contains("to all 60 yes/no questions"))
                .anyMatch(note -> note.contains("\"no forced mate within two moves\" to all 60 depth questions"));
    }

    @Test
    void aConstantAnswerThatIsAlwaysRightIsNoSkill() {
        ScoredRun run = ScoredRun.of(Baseline.of(Rule.SOLVER), SET);
        BenchSummary summary = run.summaryOf(run.trials().stream()
                .filter(trial -> Integer.valueOf(1).equals(trial.position().mateIn()))
                .toList());
        assertThat(List.of(summary.mate1().accuracy(), summary.depth().accuracy()))
                .containsOnly(1.0);
        assertThat(summary.cautions())
                .anyMatch(note -> note.startsWith("It answered yes to all 100 yes/no questions"))
                .anyMatch(note -> note.contains("to all 100 depth questions"))
                .anyMatch(note -> note.startsWith("The mate1 and depth questions") && note.contains("shows no skill"));
    }

    @Test
    void onSortedOptionsAFavouriteSlotIsNotCalledAHabit() {
        BenchDesign sorted = BenchDesign.DEFAULT.withLimit(60).withSheet(12, Distractors.FORCING, OptionOrder.UCI);
        assertThat(ScoredRun.of(FIRST_SLOT, sorted, Limits.NONE, SET).summary().cautions())
                .anyMatch(note -> note.contains("favourite slot") && note.contains("were sorted"));
    }

    private static Trial solved(Trial trial) {
        return trial.withMove(Answer.Given.mostLikely(
                IntStream.range(0, trial.position().sheet().size())
                        .mapToObj(option -> trial.position().isKey(option) ? 1.0 : 0.0)
                        .toList()));
    }
}
