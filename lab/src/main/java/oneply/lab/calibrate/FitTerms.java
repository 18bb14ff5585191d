package oneply.lab.calibrate;

import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;

/**
 * What a fit is asked to promise.
 *
 * @param alpha the share of prediction sets that may miss
 * @param risk the error rate allowed among the answers that do not abstain
 * @param seed splits the positions
 */
public record FitTerms(double alpha, double risk, long seed) {
    public static final double DEFAULT_RISK = 0.1;

    public FitTerms {
        Request.requireAlpha(alpha);
        if (!(risk > 0 && risk < 1)) {
            throw new BadInputException("--risk must lie between 0 and 1, not " + risk);
        }
    }
}
