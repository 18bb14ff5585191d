package oneply.lab.rating;

import java.util.List;
import java.util.Map;
import oneply.lab.player.PlayerSetup;
import org.jspecify.annotations.Nullable;

/**
 * Where a rating run stands.
 *
 * @param reference null until the pilot has chosen one
 * @param estimate the reference's label plus the Elo difference; it and its bounds are null where either is
 * @param forfeits losses and wins by refusal among the counted games
 * @param games every game begun, the pilot's and the unused ones included
 * @param unusedGames the units of games that are past the prefix and not excluded
 * @param identicalGames counted games that repeat an earlier one move for move
 * @param shallowMoves engine moves in counted games whose search was too short for their strength
 * @param narrowedMoves model moves in counted games for which a window left fewer options than the cap allows
 * @param history the rating after each counted pair, thinned in a long run
 * @param cautions about the labels of a language model, over every game begun
 */
public record RatingSummary(
        Rating rating,
        @Nullable Reference reference,
        @Nullable Double estimate,
        @Nullable Double estimateLow,
        @Nullable Double estimateHigh,
        int wins,
        int draws,
        int losses,
        int exclusions,
        int forfeits,
        int games,
        List<RatedGame> excludedGames,
        List<Long> unusedGames,
        int identicalGames,
        int shallowMoves,
        int narrowedMoves,
        Map<String, String> versions,
        List<Pilot.Pair> pilot,
        List<Step> history,
        List<String> cautions) {

    public RatingSummary(
            Rating rating,
            @Nullable Reference reference,
            @Nullable Double estimate,
            @Nullable Double estimateLow,
            @Nullable Double estimateHigh,
            int wins,
            int draws,
            int losses,
            int exclusions,
            int forfeits,
            int games,
            List<RatedGame> excludedGames,
            List<Long> unusedGames,
            int identicalGames,
            int shallowMoves,
            int narrowedMoves,
            Map<String, String> versions,
            List<Pilot.Pair> pilot,
            List<Step> history) {
        this(
                rating,
                reference,
                estimate,
                estimateLow,
                estimateHigh,
                wins,
                draws,
                losses,
                exclusions,
                forfeits,
                games,
                excludedGames,
                unusedGames,
                identicalGames,
                shallowMoves,
                narrowedMoves,
                versions,
                pilot,
                history,
                List.of());
    }

    /** Those of the exclusions that a stop by hand has only paused. */
    public int pausedGames() {
        return (int) excludedGames.stream().filter(RatedGame::paused).count();
    }

    /** The opponent: a {@link Rung}, and the player that it opened as. */
    public record Reference(
            String name,
            String spec,
            @Nullable Double label,
            @Nullable Double labelError,
            @Nullable PlayerSetup player) {}

    /** The Elo difference and its bounds after this many pairs. */
    public record Step(
            int pairs,
            @Nullable Double eloDifference,
            @Nullable Double eloLow,
            @Nullable Double eloHigh) {}
}
