package oneply.app.kinds.rating;

import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.run.RunRecord;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** A rating run that was started. The last two are null if it has been deleted. */
record StartedRating(
        StoredRun stored,
        RatingSettings settings,
        @Nullable RunRecord record,
        @Nullable RatingSummary summary) {
    /** Whom a run played, which is kept when it is deleted, so that it stays beside the other attempts against them. */
    record Opponent(
            RatingSummary.@Nullable Reference reference,
            @Nullable String version) {
        static Opponent of(RatingSummary summary) {
            RatingSummary.Reference reference = summary.reference();
            return new Opponent(
                    reference, reference == null ? null : summary.versions().get(reference.spec()));
        }
    }

    Opponent opponent() {
        return summary == null ? stored.remains(Opponent.class).orElse(new Opponent(null, null)) : Opponent.of(summary);
    }

    boolean played() {
        return summary != null && summary.wins() + summary.draws() + summary.losses() > 0;
    }

    /** Whose attempts are counted together. A model stays the same under another option cap. */
    String contestant() {
        PlayerSetup player = settings.player();
        return player.engine() == null ? player.spec() : player.name();
    }
}
