package oneply.lab.stats;

import java.util.function.DoublePredicate;

/** Finds where a condition stops holding. */
public final class Bisection {
    private static final int STEPS = 60;

    private Bisection() {}

    /** The last point found to pass, for a condition that holds up to some point and not after; else {@code from}. */
    public static double lastPassing(double from, double to, DoublePredicate passes) {
        double left = from;
        double right = to;
        for (int step = 0; step < STEPS; step++) {
            double middle = (left + right) / 2;
            if (passes.test(middle)) {
                left = middle;
            } else {
                right = middle;
            }
        }
        return left;
    }
}
