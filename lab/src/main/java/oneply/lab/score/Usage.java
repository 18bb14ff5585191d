package oneply.lab.score;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import oneply.lab.run.Answered;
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
    private static Percentiles latencies(double[] milliseconds) {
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

    /** Takes the calls of each position. */
    public static Usage ofCalls(List<List<Answered>> positions) {
        Percentiles latency =
                latencies(positions.stream().mapToDouble(Answered::latencyMs).toArray());
        return new Usage(
                positions.size(),
                latency.at(50),
                latency.at(95),
                mean(positions, call -> call.reply().usage().inputTokens()),
                mean(positions, call -> call.reply().usage().outputTokens()),
                mean(positions, Answered::costUsd));
    }

    private static @Nullable Double mean(List<List<Answered>> positions, Function<Answered, @Nullable Number> amount) {
        double total = 0;
        for (List<Answered> calls : positions) {
            for (Answered call : calls) {
                Number known = amount.apply(call);
                if (known == null) {
                    return null;
                }
                total += known.doubleValue();
            }
        }
        return positions.isEmpty() ? null : total / positions.size();
    }
}
