package oneply.lab.score;

import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;

/** Folds trials into a summary. */
public final class Scorecard {
    private int answered;

    public Scorecard(BenchSettings settings) {}

    public void add(Trial trial) {
        answered++;
    }

    public BenchSummary summary() {
        return new BenchSummary(answered);
    }
}
