package oneply.lab.play;

import oneply.lab.run.StopSignal;

/** Lets somebody who watches a game slow it down, pause it or step through it. */
@FunctionalInterface
public interface Pace {
    Pace FULL_SPEED = stop -> {};

    /** Returns when the next move may be made. It must heed the stop signal while it waits. */
    void awaitMove(StopSignal stop) throws InterruptedException;
}
