package oneply.lab.run;

/** The journal of one run, as its only writer holds it. Safe to use from many threads. */
public interface RunLog extends EventSource {
    /** Returns once the event, and any staged before it, would survive the death of the process. */
    void commit(Event event);

    /** Holds an event back until the next commit. Only for events that cost nothing to produce again. */
    void stage(Event event);
}
