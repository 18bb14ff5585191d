package oneply.app.server.live;

/** Takes in a run's events one by one, and can say at any time what they come to. For one thread at a time. */
interface Fold {
    /** Reads the events that are new, and says whether any of them mattered. */
    boolean catchUp();

    /** What the run's kind would compute from the same events. */
    Object summary();

    /** The run's positions or games. */
    Object listing();
}
