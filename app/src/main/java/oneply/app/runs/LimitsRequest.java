package oneply.app.runs;

import oneply.lab.run.Estimate;
import oneply.lab.run.Limits;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** The limits that a user named; null for those left unsaid. */
public record LimitsRequest(
        @Setting(sameAs = Limits.class) @Nullable Integer concurrency,
        @Setting(sameAs = Limits.class) @Nullable Long maxCalls,
        @Setting(sameAs = Limits.class) @Nullable Double maxCost) {
    public static final LimitsRequest NONE = new LimitsRequest(null, null, null);

    /** Refuses in a dry run what the run itself would refuse. */
    public void requireFitting(Estimate estimate) {
        Limits limits = over(Limits.NONE);
        if (estimate.mostUsd() == null) {
            limits.requireNoCostLimit("the model");
        }
    }

    public Limits over(Limits otherwise) {
        return new Limits(
                concurrency == null ? otherwise.concurrency() : concurrency,
                maxCalls == null ? otherwise.maxCalls() : maxCalls,
                maxCost == null ? otherwise.maxCost() : maxCost);
    }
}
