package oneply.lab.calibrate;

import oneply.lab.decision.Request;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;

/**
 * What a fit is asked to promise.
 *
 * @param alpha the share of prediction sets that may miss
 * @param risk the error rate allowed among the answers that do not abstain
 * @param seed splits the positions
 */
public record FitTerms(
        double alpha,

        @Setting(
                label = "Risk: errors when it answers",
                placeholder = "R",
                help = "The error rate allowed among answers that do not abstain.",
                byDefault = "" + FitTerms.DEFAULT_RISK,
                min = 0,
                max = 1,
                exclusive = true)
        double risk,

        long seed) {
    public static final double DEFAULT_RISK = 0.1;

    public FitTerms {
        Request.requireAlpha(alpha);
        Settings.check(FitTerms.class, "risk", risk);
    }
}
