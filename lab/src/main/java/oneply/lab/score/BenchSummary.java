package oneply.lab.score;

/** The metrics of a benchmark run. */
public record BenchSummary(int answered) {}
