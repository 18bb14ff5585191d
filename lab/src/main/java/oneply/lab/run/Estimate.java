package oneply.lab.run;

import java.util.List;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Price;
import org.jspecify.annotations.Nullable;

/**
 * What a dry run expects, if no call has to be retried.
 *
 * @param firstRequest null if the run would call no model
 * @param costUsd the likely cost; null if the price is unknown
 * @param mostUsd the cost if every call used all that it reserves
 * @param basis what the number of calls rests on, in words
 */
public record Estimate(
        @Nullable String firstRequest,
        long calls,
        long inputTokens,
        @Nullable Double costUsd,
        @Nullable Double mostUsd,
        String basis) {

    /** For a run that calls no model. */
    public static Estimate nothing(String basis) {
        return new Estimate(null, 0, 0, 0.0, 0.0, basis);
    }

    /** With the calls of a second model, which come after this one's first. */
    public Estimate plus(Estimate other) {
        return new Estimate(
                firstRequest == null ? other.firstRequest : firstRequest,
                calls + other.calls,
                inputTokens + other.inputTokens,
                costUsd == null || other.costUsd == null ? null : costUsd + other.costUsd,
                mostUsd == null || other.mostUsd == null ? null : mostUsd + other.mostUsd,
                basis);
    }

    /** Scales a sample of the run's requests, its first one first, up to {@code calls}. */
    public static Estimate of(List<Forecast> sample, long calls, @Nullable Price price, String basis) {
        double scale = (double) calls / sample.size();
        long likely = Math.round(
                scale * sample.stream().mapToLong(Forecast::likelyTokens).sum());
        long mostInput = Math.round(
                scale * sample.stream().mapToLong(Forecast::mostInputTokens).sum());
        long mostOutput = Math.round(
                scale * sample.stream().mapToLong(Forecast::mostOutputTokens).sum());
        return new Estimate(
                sample.get(0).body(),
                calls,
                likely,
                price == null ? null : price.usd(likely, mostOutput),
                price == null ? null : price.usd(mostInput, mostOutput),
                basis);
    }
}
