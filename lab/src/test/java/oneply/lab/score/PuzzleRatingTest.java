package oneply.lab.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import oneply.rules.MateSolver;
import org.junit.jupiter.api.Test;

class PuzzleRatingTest {
    private static final PositionSet UNRATED = RandomPlay.set("play", 3, 10);

    @Test
    void onlyRatedMatesCountAndAGuessIsRatedOnTheSameSheets() {
        List<LabelledPosition> rated = UNRATED.positions().stream()
                .map(LabelledPosition::position)
                .map(position -> LabelledPosition.of(
                        "id", position, new MateSolver().label(position, 2).orElseThrow(), 1500))
                .toList();
        BenchSummary summary = ScoredRun.of(
                        Baseline.of(Rule.SOLVER), new PositionSet("rated", "hash", 2, "test", "MIT", false, rated))
                .summary();
        double chance = (summary.groups().get("mate1").chance()
                        + summary.groups().get("mate2").chance())
                / 2;

        PuzzleRating ratings = summary.puzzleRating();
        assertThat(ratings.n()).isEqualTo(20);
        assertThat(ratings.label()).contains("First move only", "12 options with forcing distractors");
        assertThat(ratings.model().rating()).isNull();
        assertThat(ratings.model().low()).isGreaterThan(1500);
        assertThat(ratings.chance().rating()).isCloseTo(1500 + 400 * Math.log10(chance / (1 - chance)), within(1e-6));
    }

    @Test
    void thereIsNoneWithoutPublishedRatings() {
        assertThat(ScoredRun.of(Baseline.of(Rule.RANDOM), UNRATED).summary().puzzleRating())
                .isNull();
    }
}
