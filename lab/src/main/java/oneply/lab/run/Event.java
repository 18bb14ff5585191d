package oneply.lab.run;

/** Something that happened in a run. Events are records, committed in order and never changed. */
public interface Event {
    long WHOLE_RUN = -1;

    /** The unit of work that this belongs to, such as a position or a game. */
    default long unit() {
        return WHOLE_RUN;
    }
}
