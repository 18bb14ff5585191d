package oneply.lab.stats;

import java.util.List;
import java.util.function.IntPredicate;

/** Brier scores. Lower is better. */
public final class Brier {
    /** The score of all probability on one wrong outcome. */
    public static final double WORST = 2;

    private Brier() {}

    /** The mean squared error of yes-or-no probabilities, from 0 to 1. */
    public static Mean binary(List<Prediction> predictions) {
        return Mean.of(
                predictions.stream().mapToDouble(Prediction::squaredError).toArray(), 0, 1);
    }

    /** The multiclass score of one distribution, with all right outcomes taken as one class. */
    public static double ofSet(List<Double> probabilities, IntPredicate right) {
        double missing = 0;
        double squares = 0;
        for (int i = 0; i < probabilities.size(); i++) {
            double p = right.test(i) ? 0 : probabilities.get(i);
            missing += p;
            squares += p * p;
        }
        return Math.min(WORST, missing * missing + squares);
    }
}
