package oneply.app.runs;

import java.util.Optional;
import java.util.OptionalLong;

/** Takes in a run's events one by one, and can say at any time what they come to. For one thread at a time. */
@FunctionalInterface
public interface Fold<M> {
    /** Reads the events that are new, and says whether any of them may matter. */
    default boolean catchUp() {
        return true;
    }

    /** What the run's kind would compute from the same events. */
    M summary();

    /** The index by which screens page through the run's units. It is stored as JSON when the run comes to rest. */
    default Optional<Record> listing() {
        return Optional.empty();
    }

    /** How many units are done, if that is much cheaper to know than the summary. */
    default OptionalLong done() {
        return OptionalLong.empty();
    }
}
