package oneply.lab.study;

import java.util.Set;
import oneply.lab.rank.Evidence;
import oneply.lab.run.Latency;

/** What a study reads from one finished run, with the versions of the model that answered. */
public record Observed(Evidence evidence, Latency latency, Set<String> versions) {}
