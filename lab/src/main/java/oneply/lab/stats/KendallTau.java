package oneply.lab.stats;

import java.util.OptionalDouble;

/** Kendall's tau-b: how far two lists put their items in the same order, from -1 to 1, allowing for ties in both. */
public final class KendallTau {
    private KendallTau() {}

    /** Empty if either list has one value throughout. */
    public static OptionalDouble of(double[] x, double[] y) {
        double agreement = 0;
        double untiedX = 0;
        double untiedY = 0;
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < i; j++) {
                double signX = Math.signum(x[i] - x[j]);
                double signY = Math.signum(y[i] - y[j]);
                agreement += signX * signY;
                untiedX += Math.abs(signX);
                untiedY += Math.abs(signY);
            }
        }
        return untiedX == 0 || untiedY == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(agreement / Math.sqrt(untiedX * untiedY));
    }
}
