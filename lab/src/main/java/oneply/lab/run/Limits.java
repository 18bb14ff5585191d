package oneply.lab.run;

import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/** How fast a run may go and how much it may spend in all. These change no result, so a resume may change them. */
public record Limits(
        @Setting(
                label = "Calls at once",
                help = "How many calls or games may be in flight at once.",
                min = 1,
                max = Limits.MOST_CONCURRENCY)
        int concurrency,

        @Setting(
                label = "Call limit",
                help = "The most attempts in the whole run, retries and earlier parts included.",
                min = 0)
        @Nullable
        Long maxCalls,

        @Setting(label = "Cost limit, $", placeholder = "USD", help = "The most US dollars for the whole run.", min = 0)
        @Nullable
        Double maxCost) {
    public static final int MOST_CONCURRENCY = 256;
    public static final Limits NONE = new Limits(1, null, null);

    public Limits {
        Settings.check(Limits.class, "concurrency", concurrency);
        Settings.check(Limits.class, "maxCalls", maxCalls);
        Settings.check(Limits.class, "maxCost", maxCost);
    }

    /** Refuses a cost limit that could not be kept for this model. */
    public void requireEnforceable(ModelDeclaration model) {
        if (model.price() == null) {
            requireNoCostLimit(model.name());
        }
    }

    public void requireNoCostLimit(String unpricedModel) {
        if (maxCost != null) {
            throw BadInputException.inSetting(
                    "max_cost",
                    "cannot be kept, because the price of " + unpricedModel
                            + " is unknown. Declare its price, or use --max-calls.",
                    "max_calls");
        }
    }
}
