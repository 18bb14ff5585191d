package oneply.lab.study;

import java.time.Instant;
import oneply.lab.rank.Evidence;
import oneply.lab.run.Latency;

/** What a study reads from one finished run. */
public record Observed(Evidence evidence, Latency latency, Instant startedAt) {}
