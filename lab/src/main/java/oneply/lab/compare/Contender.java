package oneply.lab.compare;

import oneply.lab.bench.BenchSettings;
import oneply.lab.run.EventSource;

/** A benchmark run that takes part in a comparison. */
public record Contender(String run, BenchSettings settings, EventSource events) {}
