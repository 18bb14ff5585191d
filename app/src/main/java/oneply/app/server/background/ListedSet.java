package oneply.app.server.background;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import oneply.store.sets.SetSummary;

/**
 * A position set, with its job.
 *
 * @param unfinishedRuns those that cannot be resumed without it
 */
public record ListedSet(
        @JsonUnwrapped SetSummary set, @JsonUnwrapped Activity activity, List<String> unfinishedRuns) {}
