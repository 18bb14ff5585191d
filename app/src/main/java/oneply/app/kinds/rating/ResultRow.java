package oneply.app.kinds.rating;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.rating.Rating;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.run.RunRecord;
import oneply.lab.run.StopReason;
import org.jspecify.annotations.Nullable;

/**
 * One rating run. A deleted one keeps its settings and has no figures.
 *
 * @param attempt which of this player's {@code attempts} it is, from 1, over all opponents and settings
 * @param games those that count
 * @param paused those of the {@code exclusions} that a stop by hand has only paused
 */
public record ResultRow(
        String id,
        Instant startedAt,
        State status,
        @Nullable StopReason stopReason,
        @Nullable Instant deletedAt,
        String model,
        @Nullable String label,
        boolean baseline,
        List<String> caveats,
        List<String> versions,
        double target,
        int maxGames,
        long seed,
        int attempt,
        int attempts,
        @Nullable Integer games,
        @Nullable Integer wins,
        @Nullable Integer draws,
        @Nullable Integer losses,
        @Nullable Integer exclusions,
        @Nullable Integer paused,
        @Nullable Double estimate,
        @Nullable Double estimateLow,
        @Nullable Double estimateHigh,
        @Nullable Rating rating) {

    static ResultRow of(StartedRating run, int attempt, int attempts) {
        RatingSettings settings = run.settings();
        ModelDeclaration model = settings.player().model();
        Optional<RunRecord> record = Optional.ofNullable(run.record());
        Optional<RatingSummary> summary = Optional.ofNullable(run.summary());
        return new ResultRow(
                run.stored().id(),
                run.stored().startedAt(),
                record.map(known -> State.valueOf(known.status().name())).orElse(State.DELETED),
                record.map(RunRecord::stopReason).orElse(null),
                run.stored().deletedAt().orElse(null),
                settings.player().name(),
                record.map(RunRecord::label).orElse(null),
                model != null && model.kind() == ModelDeclaration.Kind.BASELINE,
                summary.map(known -> RatingReport.caveats(settings, known)).orElse(List.of()),
                summary.map(known -> known.versions().get(settings.player().spec())).stream()
                        .toList(),
                settings.target(),
                settings.maxGames(),
                settings.seed(),
                attempt,
                attempts,
                summary.map(known -> known.wins() + known.draws() + known.losses())
                        .orElse(null),
                summary.map(RatingSummary::wins).orElse(null),
                summary.map(RatingSummary::draws).orElse(null),
                summary.map(RatingSummary::losses).orElse(null),
                summary.map(RatingSummary::exclusions).orElse(null),
                summary.map(RatingSummary::pausedGames).orElse(null),
                summary.map(RatingSummary::estimate).orElse(null),
                summary.map(RatingSummary::estimateLow).orElse(null),
                summary.map(RatingSummary::estimateHigh).orElse(null),
                summary.map(RatingSummary::rating).orElse(null));
    }

    /** A run's status, unless it was deleted. */
    public enum State {
        RUNNING,
        FINISHED,
        STOPPED,
        FAILED,
        INTERRUPTED,
        DELETED
    }
}
