package oneply.lab.score;

import java.util.Arrays;
import java.util.List;
import oneply.lab.stats.Percentiles;
import org.jspecify.annotations.Nullable;

/** What a position takes, over all its answered calls. A mean is null if the amount is unknown for any position. */
public record Usage(
        int n,
        @Nullable Double latencyP50Ms,
        @Nullable Double latencyP95Ms,
        @Nullable Double meanInputTokens,
        @Nullable Double meanOutputTokens,
        @Nullable Double meanCostUsd) {

    /** Of the latencies that are known, which those of recorded answers are not. */
    public static Percentiles latencies(double[] milliseconds) {
        return new Percentiles(
                Arrays.stream(milliseconds).filter(ms -> !Double.isNaN(ms)).toArray());
    }

    static Usage of(List<Mark> marks) {
        Percentiles latency = latencies(Marks.column(marks, mark -> mark.latencyMs));
        return new Usage(
                marks.size(),
                latency.at(50),
                latency.at(95),
                Marks.mean(marks, mark -> mark.inputTokens),
                Marks.mean(marks, mark -> mark.outputTokens),
                Marks.mean(marks, mark -> mark.costUsd));
    }
}
