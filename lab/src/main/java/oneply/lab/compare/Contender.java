package oneply.lab.compare;

import oneply.lab.bench.BenchSettings;
import oneply.lab.run.EventSource;
import org.jspecify.annotations.Nullable;

/** A benchmark run that takes part in a comparison, under its label if it has one. */
public record Contender(
        String run,
        BenchSettings settings,
        EventSource events,
        @Nullable String label) {
    public Contender(String run, BenchSettings settings, EventSource events) {
        this(run, settings, events, null);
    }

    String name() {
        return label == null ? settings.model() : label;
    }
}
