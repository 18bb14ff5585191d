package oneply.lab.run;

/** Hears how far a long job has come. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
    long UNKNOWN_TOTAL = -1;
    Progress NONE = (done, total) -> {};

    void update(long done, long total);

    /** The same for work that comes before a run's first unit, and leaves no trace in its journal. */
    default void preparing(long done, long total) {
        update(done, total);
    }
}
