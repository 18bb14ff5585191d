package oneply.lab.study;

import oneply.lab.run.Event;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/**
 * A part's run came to rest, or was found finished.
 *
 * @param run null if none could be started
 * @param bill since its {@link PartBegan}
 */
public record PartEnded(
        long unit,
        @Nullable String run,
        Status status,
        @Nullable String message,
        Bill bill) implements Event {}
