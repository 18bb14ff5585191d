package oneply.app.kinds.rating;

import java.util.List;
import oneply.app.report.Numbers;
import oneply.lab.rating.Rating;
import oneply.lab.rating.RatingSummary;
import org.jspecify.annotations.Nullable;

/** A rating in one sentence. It always names the opponent, because the number describes that matchup alone. */
public final class RatingHeadline {
    private RatingHeadline() {}

    static String of(String player, RatingSummary summary) {
        RatingSummary.Reference reference = summary.reference();
        if (reference == null) {
            return player + " has no rating: the pilot has not chosen an opponent, and its games do not count";
        }
        Double estimate = summary.estimate();
        return of(player, reference.name(), summary.rating())
                + (estimate == null ? "" : ", nominally " + Math.round(estimate));
    }

    public static String of(String player, String opponent, Rating rating) {
        List<Double> range = rating.scoreRange();
        Double score = rating.score();
        if (range == null && score == null) {
            return player + " has no rating against " + opponent + ": no pair counts";
        }
        String scored = range == null ? percent(score) : percent(range.get(0)) + " to " + percent(range.get(1));
        String difference = rating.eloDifference() != null
                ? elo(rating.eloDifference()) + " Elo"
                : range == null ? "no finite estimate" : "no single estimate, since games are excluded";
        return player + " scored " + scored + " against " + opponent + ": " + difference + " (" + bounds(rating) + ")";
    }

    static String elo(@Nullable Double difference) {
        return difference == null ? "unbounded" : Numbers.signed(difference, 0);
    }

    private static String bounds(Rating rating) {
        if (!rating.method().equals(Rating.EXHAUSTIVE)) {
            return "95%: " + interval(rating);
        }
        return rating.exact() ? "exact for these openings" : "the whole book gives " + interval(rating);
    }

    private static String interval(Rating rating) {
        return rating.eloLow() == null && rating.eloHigh() == null
                ? "unbounded on both sides"
                : elo(rating.eloLow()) + " to " + elo(rating.eloHigh());
    }

    // Whole percents, unless they would turn a few points into none or all.
    private static String percent(@Nullable Double share) {
        return share == null || share < 0.01 || share > 0.99 ? Numbers.percent(share) : Math.round(100 * share) + "%";
    }
}
