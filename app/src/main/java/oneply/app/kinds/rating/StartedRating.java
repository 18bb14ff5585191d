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
    boolean played() {
        return summary != null && summary.wins() + summary.draws() + summary.losses() > 0;
    }

    /** Whose attempts are counted together. A model stays the same under another option cap. */
    String contestant() {
        PlayerSetup player = settings.player();
        return player.engine() == null ? player.spec() : player.name();
    }
}
