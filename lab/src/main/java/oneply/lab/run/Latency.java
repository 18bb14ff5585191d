package oneply.lab.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import oneply.lab.stats.Percentiles;
import org.jspecify.annotations.Nullable;

/**
 * How long a unit's calls take together. A server that answers one call at a time makes the others wait, so units that
 * had the model to themselves are timed apart. A question that was refused unsent took no time, and is left out.
 *
 * @param concurrency the most calls that the run was allowed at once
 * @param alone how many units never had another's call in flight
 * @param aloneMs their median; null if there is none
 * @param sharedMs the median of the other units; null if there is none
 */
public record Latency(
        int concurrency,
        int alone,
        @Nullable Double aloneMs,
        @Nullable Double sharedMs) {
    /** So many make a median that one slow call cannot move. */
    public static final int UNITS_ALONE = 8;

    /** A run that nobody timed alone has a unit or two by accident, the cold first or the last. */
    private static final int FEWEST_ALONE = 3;

    public static Latency of(EventSource events) {
        Map<Long, Double> times = new HashMap<>();
        Set<Long> inFlight = new HashSet<>();
        Set<Long> shared = new HashSet<>();
        int[] concurrency = {1};
        events.replay(Set.of(Started.class, Attempted.class, Answered.class, CallFailed.class), event -> {
            if (event instanceof Started started) {
                concurrency[0] = Math.max(concurrency[0], started.limits().concurrency());
                inFlight.clear();
            } else if (event instanceof Attempted) {
                inFlight.add(event.unit());
                if (inFlight.size() > 1) {
                    shared.addAll(inFlight);
                }
            } else {
                inFlight.remove(event.unit());
                if (event instanceof Answered call && call.sent()) {
                    times.merge(call.unit(), call.latencyMs(), Double::sum);
                }
            }
        });
        double[] alone = timesOf(times, shared, false);
        boolean enough = alone.length >= Math.min(FEWEST_ALONE, times.size());
        return new Latency(
                concurrency[0],
                enough ? alone.length : 0,
                enough ? new Percentiles(alone).at(50) : null,
                new Percentiles(timesOf(times, shared, true)).at(50));
    }

    /** For a run whose times say nothing here. */
    public Latency untimed() {
        return new Latency(concurrency, 0, null, null);
    }

    private static double[] timesOf(Map<Long, Double> times, Set<Long> shared, boolean wanted) {
        return times.entrySet().stream()
                .filter(unit -> shared.contains(unit.getKey()) == wanted)
                .mapToDouble(Map.Entry::getValue)
                .toArray();
    }
}
