package oneply.lab.play;

/** What a game without a result does to its run. Declared before the run. */
public enum OnExclusion {
    END,
    /** Go on, with bounds that hold whatever the game would have scored. */
    BOUND
}
