package oneply.app.kinds.bench;

import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** Which of a benchmark's positions to show; null for any. */
public record PositionFilter(
        @Setting(help = "Only this group, such as mate2.") @Nullable
        String group,

        @Setting(help = "Only this outcome.") PositionIndex.@Nullable Result outcome,
        @Setting(help = "Only hard positions.") boolean hard) {
    boolean admits(PositionIndex.Entry entry) {
        return admitsAnyOutcome(entry) && (outcome == null || outcome == entry.outcome());
    }

    boolean admitsAnyOutcome(PositionIndex.Entry entry) {
        return (group == null || group.equals(entry.group())) && (!hard || entry.hard());
    }
}
