package oneply.lab.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * Whether a model's confidence warns of its blunders. Refusals have no confidence, and are left out.
 *
 * @param auroc how often a move that is no blunder had more confidence than a blunder; one half is a coin
 * @param byOptions the same for a confidence of one over the number of options, which takes no judgment
 * @param shown whether the whole interval of {@code auroc} is above both; null without blunders, or with nothing else
 * @param bands up to five of about equal size, the least confident first
 */
public record BlunderWarning(
        Auroc auroc, @Nullable Double byOptions, @Nullable Boolean shown, List<Band> bands) {
    private static final int BANDS = 5;

    /** The moves with a confidence from {@code from} to {@code to}, and their mean loss. */
    public record Band(double from, double to, Rate blunders, double winLoss) {}

    /** A move that a model chose among so many options. */
    public record Choice(double confidence, int options, MoveGrade grade) {
        boolean blunder() {
            return grade.mark() == MoveMark.BLUNDER;
        }
    }

    static BlunderWarning of(List<Choice> choices) {
        Auroc auroc = auroc(choices, Choice::confidence);
        Double byOptions = auroc(choices, choice -> 1.0 / choice.options()).value();
        Double low = auroc.low();
        return new BlunderWarning(
                auroc,
                byOptions,
                (low == null || byOptions == null) ? null : low > Math.max(0.5, byOptions),
                bands(choices));
    }

    private static Auroc auroc(List<Choice> choices, ToDoubleFunction<Choice> confidence) {
        return Auroc.of(choices.stream()
                .map(choice -> new Prediction(confidence.applyAsDouble(choice), !choice.blunder()))
                .toList());
    }

    /** Equal confidences stay in one band. */
    private static List<Band> bands(List<Choice> choices) {
        List<Choice> sorted = choices.stream()
                .sorted(Comparator.comparingDouble(Choice::confidence))
                .toList();
        List<Band> bands = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            if (end == sorted.size()
                    || ((long) end * BANDS >= (bands.size() + 1L) * sorted.size()
                            && sorted.get(end).confidence()
                                    > sorted.get(end - 1).confidence())) {
                List<Choice> band = sorted.subList(start, end);
                bands.add(new Band(
                        sorted.get(start).confidence(),
                        sorted.get(end - 1).confidence(),
                        Rate.of(band, Choice::blunder),
                        band.stream()
                                .mapToDouble(choice -> choice.grade().winLoss())
                                .average()
                                .orElseThrow()));
                start = end;
            }
        }
        return bands;
    }
}
