package oneply.app.findings;

import static java.util.Objects.requireNonNullElse;

import oneply.lab.calibrate.FitTerms;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** What a fit is asked to promise. Null stands for the run's own. */
public record CalibrationTerms(
        @Setting(
                label = "Alpha: sets that may miss",
                placeholder = "A",
                help = "The share of prediction sets that may miss. Default: the run's.",
                min = 0,
                max = 1,
                exclusive = true)
        @Nullable
        Double alpha,

        @Setting(sameAs = FitTerms.class) double risk,

        @Setting(label = "Seed", help = "Splits the positions or rows. Default: the run's.") @Nullable
        Long seed) {
    /** With the run's own where none is given. */
    public FitTerms or(double runAlpha, long runSeed) {
        return new FitTerms(requireNonNullElse(alpha, runAlpha), risk, requireNonNullElse(seed, runSeed));
    }
}
