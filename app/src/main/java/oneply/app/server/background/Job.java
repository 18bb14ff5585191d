package oneply.app.server.background;

import oneply.lab.run.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Background work at one moment.
 *
 * @param result what the same command prints as JSON
 */
public record Job(
        String id,
        Action action,
        String subject,
        State status,
        long done,
        @Nullable Long total,
        @Nullable String error,
        @Nullable Object result) {

    public enum Action {
        DOWNLOAD,
        INSTALL,
        LOAD,
        CHECK,
        VERIFY,
        IMPORT,
        GRADE
    }

    public enum State {
        RUNNING,
        DONE,
        FAILED,
        CANCELLED
    }

    Job at(long nowDone, long nowTotal) {
        return new Job(
                id, action, subject, status, nowDone, nowTotal == Progress.UNKNOWN_TOTAL ? null : nowTotal, null, null);
    }

    Job ended(State end, @Nullable String cause, @Nullable Object value) {
        return new Job(id, action, subject, end, done, total, cause, value);
    }
}
