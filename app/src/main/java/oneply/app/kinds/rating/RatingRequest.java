package oneply.app.kinds.rating;

import oneply.app.kinds.game.GameTerms;
import oneply.lab.play.OnExclusion;
import oneply.lab.rating.Book;
import org.jspecify.annotations.Nullable;

/**
 * The flags of {@code rate}; null for those left unsaid.
 *
 * @param model any player
 * @param reference a player, or {@code auto} for a pilot on the ladder
 */
public record RatingRequest(
        String model,
        @Nullable String reference,
        @Nullable Double target,
        @Nullable Integer maxGames,
        @Nullable OnExclusion onExclusion,
        @Nullable Book book,
        GameTerms terms) {}
