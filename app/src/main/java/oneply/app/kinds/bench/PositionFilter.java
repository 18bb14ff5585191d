package oneply.app.kinds.bench;

import org.jspecify.annotations.Nullable;

/** Which of a benchmark's positions to show; null for any. */
public record PositionFilter(@Nullable String group, PositionIndex.@Nullable Result outcome, boolean hardOnly) {
    boolean admits(PositionIndex.Entry entry) {
        return admitsAnyOutcome(entry) && (outcome == null || outcome == entry.outcome());
    }

    boolean admitsAnyOutcome(PositionIndex.Entry entry) {
        return (group == null || group.equals(entry.group())) && (!hardOnly || entry.hard());
    }
}
