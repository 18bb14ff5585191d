package oneply.lab.study;

import oneply.lab.run.EventSource;
import oneply.lab.run.Ledger;
import oneply.lab.run.Spend;
import org.jspecify.annotations.Nullable;

/**
 * Calls and their cost.
 *
 * @param costUsd null if unknown
 * @param mostUsd with what calls without a known bill reserved; this counts against a cost limit
 */
public record Bill(long calls, @Nullable Double costUsd, double mostUsd) {
    public static final Bill NOTHING = new Bill(0, 0.0, 0);

    public static Bill of(EventSource run) {
        Spend spend = Ledger.spendOf(run);
        return new Bill(spend.calls(), spend.costUsd(), Ledger.mostUsdOf(run));
    }

    public Bill plus(Bill other) {
        return add(other, 1);
    }

    public Bill minus(Bill other) {
        return add(other, -1);
    }

    private Bill add(Bill other, int sign) {
        return new Bill(
                calls + sign * other.calls,
                costUsd == null || other.costUsd == null ? null : inNanos(costUsd + sign * other.costUsd),
                inNanos(mostUsd + sign * other.mostUsd));
    }

    private static double inNanos(double usd) {
        return Math.round(usd * 1e9) / 1e9;
    }
}
