package oneply.lab.calibrate;

import java.util.List;
import oneply.lab.stats.Mean;
import org.jspecify.annotations.Nullable;

/**
 * A fit, judged on positions that it has not seen.
 *
 * @param brierChange after less before, paired by position, so below zero is better
 * @param savedAs the name of the model that now applies the fit; null if it was not saved
 */
public record Recalibration(
        String verdict,
        List<String> cautions,
        Fit fit,
        Split split,
        HeldOut before,
        HeldOut after,
        Mean brierChange,
        @Nullable String savedAs) {

    /** How many mate positions fitted the temperature, fitted the two thresholds, and were held out. */
    public record Split(long seed, int temperature, int thresholds, int heldOut) {}

    public Recalibration saved(String name) {
        return new Recalibration(verdict, cautions, fit, split, before, after, brierChange, name);
    }
}
