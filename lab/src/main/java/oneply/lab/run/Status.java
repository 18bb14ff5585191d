package oneply.lab.run;

/** Where a run stands. */
public enum Status {
    RUNNING,
    /** It did all that it was asked to. */
    FINISHED,
    /** A budget or a person ended it early. */
    STOPPED,
    FAILED,
    /** Its process died without a word. */
    INTERRUPTED
}
