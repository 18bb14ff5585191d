package oneply.lab.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void manyQuestionsAreCountedTogether() {
        LabelTally tally = new LabelTally();
        for (int question = 0; question < 4; question++) {
            tally.add("q" + question, Map.of(LabelPrompt.LABEL_MASS, question == 0 ? 0.9 : 0.2));
        }
        assertThat(tally.cautions()).singleElement().asString().contains("in 3 of 4 answers, and");
    }

    @Test
    void lowMassIsWorthACautionFromOneAnswerInTwenty() {
        LabelTally tally = new LabelTally();
        tally.add("depth", Map.of("confidence", 0.1));
        tally.add("move", Map.of("label_mass", 0.2));
        IntStream.range(0, 19).forEach(i -> tally.add("move", Map.of(LabelPrompt.LABEL_MASS, 0.9)));
        assertThat(tally.cautions())
                .singleElement()
                .asString()
                .contains("in 1 of 20 move answers, and as little as 20.0%");
        tally.add("move", Map.of(LabelPrompt.LABEL_MASS, 0.5));
        assertThat(tally.cautions()).isEmpty();
    }

    @Test
    void aMassTooSmallToShowIsNotRoundedUp() {
        LabelTally tally = new LabelTally();
        tally.add("move", Map.of(LabelPrompt.LABEL_MASS, 1e-6));
        assertThat(tally.cautions()).singleElement().asString().contains("at times under 0.1%");
    }

    @Test
    void everyUnlistedLabelIsReported() {
        LabelTally tally = new LabelTally();
        tally.add("move", Map.of(LabelPrompt.LABEL_MASS, 0.9, Unlisted.COUNT, 3.0, Unlisted.BOUND, 0.02));
        IntStream.range(0, 99)
                .forEach(i -> tally.add("move", Map.of(LabelPrompt.LABEL_MASS, 0.9, Unlisted.COUNT, 0.0)));
        assertThat(tally.cautionsAbout("qwen"))
                .singleElement()
                .asString()
                .startsWith("qwen: ")
                .contains("1 of 100 move answers", "2.0%");
    }

    @Test
    void aRightOutcomeGetsNoCreditForItsBound() {
        Answer.Given answer = unlisted(List.of(0.5, 0.3, 0.1, 0.1), 2);
        assertThat(Unlisted.against(answer, i -> i == 0)).containsExactly(0.5, 0.3, 0.1, 0.1);
        assertThat(Unlisted.against(answer, i -> i == 2)).containsExactly(0.5, 0.3, 0.0, 0.2);
        assertThat(Unlisted.against(answer, i -> i >= 2)).containsExactly(0.5 / 0.8, 0.3 / 0.8, 0.0, 0.0);
    }

    @Test
    void theRightOutcomeIsNeverScoredAboveWhatTheModelGaveIt() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            List<Double> truth = Answer.Given.mostLikely(
                            random.doubles(8).map(x -> Math.exp(5 * x)).boxed().toList())
                    .probabilities();
            int count = 1 + random.nextInt(6);
            double least = truth.stream().sorted().toList().get(count);
            int key = random.nextInt(8);
            List<Double> scored = Unlisted.against(
                    unlisted(
                            truth.stream()
                                    .map(p -> p < least ? least * (1 - 1e-9) : p)
                                    .toList(),
                            count),
                    i -> i == key);
            assertThat(scored.stream().mapToDouble(p -> p).sum()).isCloseTo(1, within(1e-9));
            assertThat(scored.get(key)).isLessThanOrEqualTo(truth.get(key) + 1e-9);
        }
    }

    private static Answer.Given unlisted(List<Double> weights, double count) {
        return Answer.Given.mostLikely(weights).withProvider(Map.of(Unlisted.COUNT, count));
    }
}
