package oneply.lab.rating;

import java.util.List;
import oneply.lab.stats.ConfidenceSequence;
import oneply.lab.stats.Elo;
import oneply.lab.stats.PairCounts;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * A score against one opponent, and the Elo difference that it implies. A difference is null where it is not finite.
 *
 * @param pairs how many scored 0, ½, 1, 1½ and 2 points, with any excluded game as a loss
 * @param pairsAsWins the same with excluded games as wins; null if there are none
 * @param score null without pairs, or if excluded games leave only {@code scoreRange}
 * @param confidenceLevel of the bounds; null for the exhaustive method, whose bounds are certain and no interval
 * @param exact whether every opening has been played to its only result, so that the bounds are the score itself
 */
public record Rating(
        List<Integer> pairs,
        @Nullable List<Integer> pairsAsWins,
        @Nullable Double score,
        @Nullable List<Double> scoreRange,
        double scoreLow,
        double scoreHigh,
        @Nullable Double eloDifference,
        @Nullable Double eloLow,
        @Nullable Double eloHigh,
        boolean unboundedLow,
        boolean unboundedHigh,
        String method,
        @Nullable Double confidenceLevel,
        boolean exact) {

    /** The method where two deterministic players meet once in each opening, so that nothing is sampled. */
    public static final String EXHAUSTIVE = "exhaustive";

    public Rating(
            List<Integer> pairs,
            @Nullable List<Integer> pairsAsWins,
            @Nullable Double score,
            @Nullable List<Double> scoreRange,
            double scoreLow,
            double scoreHigh,
            @Nullable Double eloDifference,
            @Nullable Double eloLow,
            @Nullable Double eloHigh,
            boolean unboundedLow,
            boolean unboundedHigh,
            String method) {
        this(
                pairs,
                pairsAsWins,
                score,
                scoreRange,
                scoreLow,
                scoreHigh,
                eloDifference,
                eloLow,
                eloHigh,
                unboundedLow,
                unboundedHigh,
                method,
                method.equals(EXHAUSTIVE) ? null : Double.valueOf(1 - Significance.LEVEL),
                method.equals(EXHAUSTIVE) && scoreLow == scoreHigh);
    }

    public static Rating of(PairCounts counts) {
        return of(counts, counts);
    }

    static Rating of(PairCounts asLosses, PairCounts asWins) {
        return within(
                ConfidenceSequence.worstCase(asLosses, asWins, Significance.LEVEL),
                asLosses,
                asWins,
                ConfidenceSequence.METHOD);
    }

    /** Bounds that are certain: the openings not yet played might all be lost, or all won. */
    static Rating exhaustive(PairCounts asLosses, PairCounts asWins, int openings) {
        int unplayed = openings - (int) asLosses.pairs();
        Double low = asLosses.plus(new PairCounts(unplayed, 0, 0, 0, 0)).score();
        Double high = asWins.plus(new PairCounts(0, 0, 0, 0, unplayed)).score();
        return within(
                new ConfidenceSequence(low == null ? 0 : low, high == null ? 1 : high), asLosses, asWins, EXHAUSTIVE);
    }

    /** Null if a side is unbounded. */
    public @Nullable Double halfWidth() {
        return new ConfidenceSequence(scoreLow, scoreHigh).eloHalfWidth();
    }

    private static Rating within(ConfidenceSequence bounds, PairCounts asLosses, PairCounts asWins, String method) {
        Double least = asLosses.score();
        Double most = asWins.score();
        boolean known = asLosses.equals(asWins);
        return new Rating(
                asLosses.asList(),
                known ? null : asWins.asList(),
                known ? least : null,
                known || least == null || most == null ? null : List.of(least, most),
                bounds.low(),
                bounds.high(),
                known && least != null ? Elo.difference(least) : null,
                bounds.eloLow(),
                bounds.eloHigh(),
                bounds.eloLow() == null,
                bounds.eloHigh() == null,
                method);
    }
}
