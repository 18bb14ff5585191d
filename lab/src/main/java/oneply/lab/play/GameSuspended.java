package oneply.lab.play;

import oneply.lab.run.Event;
import org.jspecify.annotations.Nullable;

/**
 * A game broke off and can resume at the same ply.
 *
 * @param exclusion null if nothing was wrong with it, and the run merely ended around it
 */
public record GameSuspended(long unit, int plies, @Nullable Exclusion exclusion) implements Event {}
