package oneply.app.server.background;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import oneply.store.sets.SetSummary;

/** A position set, with its job. */
public record ListedSet(
        @JsonUnwrapped SetSummary set, @JsonUnwrapped Activity activity) {}
