package oneply.app.kinds.rating;

import oneply.app.kinds.game.GameTerms;
import oneply.lab.play.OnExclusion;
import oneply.lab.rating.Book;
import oneply.lab.rating.RatingSettings;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/**
 * What {@code rate} takes.
 *
 * @param book null for the standard one. It comes from a file, so only the command line gives another.
 */
public record RatingRequest(
        @Setting(label = "Player to rate", placeholder = "M", help = "The player to rate.", required = true)
        String model,

        @Setting(
                label = "Opponent",
                placeholder = "auto|P",
                help = "The opponent. With auto, a pilot chooses a rung of the ladder.",
                byDefault = RatingRequest.AUTO)
        String reference,

        @Setting(sameAs = RatingSettings.class) double target,
        @Setting(sameAs = RatingSettings.class) int maxGames,

        @Setting(
                label = "An excluded game",
                placeholder = "E",
                help = "End the run, or go on with worst-case bounds.",
                byDefault = "end")
        OnExclusion onExclusion,

        @Nullable Book book,
        @Setting.Group GameTerms terms) {
    static final String AUTO = "auto";

    public RatingRequest withBook(Book openings) {
        return new RatingRequest(model, reference, target, maxGames, onExclusion, openings, terms);
    }
}
