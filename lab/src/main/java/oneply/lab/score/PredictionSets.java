package oneply.lab.score;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * How often the prediction set of the move question holds a key, over the mate positions.
 *
 * @param promised one less the run's alpha, or the fit's
 * @param belowPromise whether the whole interval of the coverage is below that
 * @param missing refusals and answers without a set; each counts as a miss the size of its sheet
 */
public record PredictionSets(
        Source source, double promised, Rate coverage, boolean belowPromise, Mean size, int missing) {
    /** Whose sets they are. */
    public enum Source {
        MODEL,
        /** Ours, from a fit to a stored run. */
        FIT
    }

    static @Nullable PredictionSets of(List<Mark> mates, BenchSettings settings) {
        int missing = Marks.count(mates, mark -> mark.setSize == Mark.NO_SET);
        if (missing == mates.size() && !settings.declaration().has(ModelDeclaration.Trait.PREDICTION_SETS)) {
            return null;
        }
        Optional<Double> fitAlpha = mates.stream()
                .flatMap(mark -> Stream.ofNullable(mark.fitted))
                .map(Answer.Fitted::alpha)
                .findFirst();
        double promised = 1 - fitAlpha.orElse(settings.alpha());
        Rate coverage = Rate.of(mates, mark -> mark.covered);
        Double high = coverage.high();
        double[] sizes = Marks.column(mates, mark -> mark.setSize == Mark.NO_SET ? mark.options : mark.setSize);
        int largest = mates.stream().mapToInt(mark -> mark.options).max().orElse(0);
        return new PredictionSets(
                fitAlpha.isPresent() ? Source.FIT : Source.MODEL,
                promised,
                coverage,
                high != null && high < promised,
                Mean.of(sizes, 0, largest),
                missing);
    }
}
