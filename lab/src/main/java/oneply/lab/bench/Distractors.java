package oneply.lab.bench;

/** Where the wrong moves on a sheet come from. */
public enum Distractors {
    /** Checks, then captures, then the rest. */
    FORCING,
    /** Any legal moves. */
    RANDOM,
    /** An engine's best moves. */
    ENGINE
}
