package oneply.lab.score;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Unlisted;
import oneply.lab.run.Seeds;
import org.jspecify.annotations.Nullable;

/**
 * How one trial is judged, for the summary and for exports alike.
 *
 * @param keys how many of the offered moves are keys
 * @param regret null for a quiet position, as are the next two
 * @param onKeys the total probability on keys
 * @param covered whether the prediction set holds a key; null without one
 * @param abstention null for a refusal, as are the next two
 * @param mate1 the most likely outcome of that question
 * @param depth the most likely level of that question
 */
public record Grade(
        int keys,
        @Nullable Integer regret,
        @Nullable Double onKeys,
        @Nullable Boolean covered,
        @Nullable Abstention abstention,
        @Nullable Integer mate1,
        @Nullable Integer depth) {

    public static Grade of(Trial trial, BenchSettings settings) {
        Posed posed = trial.position();
        Answer.Given move = trial.move() instanceof Answer.Given given ? given : null;
        List<Double> scored = move == null ? List.of() : Unlisted.against(move, posed::isKey);
        int keys = 0;
        double onKeys = 0;
        for (int option = 0; option < posed.sheet().size(); option++) {
            if (posed.isKey(option)) {
                keys++;
                onKeys += move == null ? 0 : scored.get(option);
            }
        }
        Integer best = posed.mateIn();
        Integer found = move == null ? null : posed.sheet().get(move.choice()).mateIn();
        List<Integer> set = move == null ? null : move.predictionSet();
        return new Grade(
                keys,
                best == null ? null : (found == null ? settings.horizon() + 1 : found) - best,
                best == null ? null : Math.min(1, onKeys),
                (best == null || set == null) ? null : set.stream().anyMatch(posed::isKey),
                move == null ? null : Abstention.of(move, settings.abstainFloor()),
                mostLikely(trial.mate1(), settings.seed(), "mate1 " + posed.fen()),
                mostLikely(trial.depth(), settings.seed(), "depth " + posed.fen()));
    }

    /** Whether several outcomes share the top probability. */
    static boolean tied(Answer answer) {
        return answer instanceof Answer.Given given
                && Collections.frequency(given.probabilities(), given.confidence()) > 1;
    }

    /**
     * Null for a refusal. A tie goes by lot: taking the first outcome would give a model that knows nothing the score
     * of the commonest class.
     */
    public static @Nullable Integer mostLikely(Answer answer, long seed, String lot) {
        if (!(answer instanceof Answer.Given given)) {
            return null;
        }
        double top = given.confidence();
        if (!tied(given)) {
            return given.probabilities().indexOf(top);
        }
        int[] level = IntStream.range(0, given.probabilities().size())
                .filter(outcome -> given.probabilities().get(outcome) == top)
                .toArray();
        return level[Seeds.random(Seeds.derive(seed, lot)).nextInt(level.length)];
    }
}
