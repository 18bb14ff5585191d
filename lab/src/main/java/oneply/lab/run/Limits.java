package oneply.lab.run;

import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** How fast a run may go and how much it may spend in all. These change no result, so a resume may change them. */
public record Limits(
        int concurrency, @Nullable Long maxCalls, @Nullable Double maxCost) {
    public static final int MOST_CONCURRENCY = 256;
    public static final Limits NONE = new Limits(1, null, null);

    public Limits {
        if (concurrency < 1 || concurrency > MOST_CONCURRENCY) {
            throw new BadInputException("--concurrency must be from 1 to " + MOST_CONCURRENCY + ", not " + concurrency);
        }
        if (maxCalls != null && maxCalls < 0) {
            throw new BadInputException("--max-calls cannot be negative: " + maxCalls);
        }
        if (maxCost != null && !(maxCost >= 0 && Double.isFinite(maxCost))) {
            throw new BadInputException("--max-cost must be an amount of US dollars, zero or more, not " + maxCost);
        }
    }

    /** Refuses a cost limit that could not be kept for this model. */
    public void requireEnforceable(ModelDeclaration model) {
        if (model.price() == null) {
            requireNoCostLimit(model.name());
        }
    }

    public void requireNoCostLimit(String unpricedModel) {
        if (maxCost != null) {
            throw new BadInputException("--max-cost cannot be kept, because the price of " + unpricedModel
                    + " is unknown. Declare its price, or use --max-calls.");
        }
    }
}
