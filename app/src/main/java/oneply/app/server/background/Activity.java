package oneply.app.server.background;

import org.jspecify.annotations.Nullable;

/**
 * The background work on one card.
 *
 * @param job the running job, else the last one since the server started
 * @param lastFailure stays until the next success
 */
public record Activity(@Nullable Job job, Jobs.@Nullable Failure lastFailure) {
    /** An earlier success says nothing of a card that is no longer ready, as when its files have been moved. */
    Activity given(boolean ready) {
        return ready || job == null || job.status() != Job.State.DONE ? this : new Activity(null, lastFailure);
    }
}
