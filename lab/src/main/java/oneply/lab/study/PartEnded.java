package oneply.lab.study;

import oneply.lab.run.Event;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/**
 * A part's run came to rest, or was found finished.
 *
 * @param run null if none could be started
 * @param status null if the part waits for its turn again
 * @param bill since its {@link PartBegan}
 * @param imported whether the run was begun in another data folder
 */
public record PartEnded(
        long unit,
        @Nullable String run,
        @Nullable Status status,
        @Nullable String message,
        Bill bill,
        boolean imported) implements Event {
    /** Of a part that no run serves. */
    public static PartEnded withoutRun(long unit, @Nullable Status status, @Nullable String message) {
        return new PartEnded(unit, null, status, message, Bill.NOTHING, false);
    }

    public PartEnded waiting() {
        return new PartEnded(unit, run, null, null, bill, imported);
    }
}
