package oneply.lab.probe;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import oneply.lab.bench.Posed;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;

/** Folds a probe's events by position, holding only the positions that are still being asked. */
final class Sittings {
    private Sittings() {}

    /** Streams the complete sittings, and returns the others by unit. */
    static Map<Long, Sitting> read(EventSource events, Consumer<Sitting> reader) {
        Map<Long, Posed> posed = new HashMap<>();
        Map<Long, Sitting> open = new HashMap<>();
        Set<Class<? extends Event>> types = Set.of(Posed.class, Varied.class, Answered.class);
        events.replay(types, event -> {
            if (event instanceof Posed position) {
                posed.put(position.unit(), position);
            } else if (event instanceof Varied varied) {
                open.put(varied.unit(), Sitting.begin(requireNonNull(posed.remove(varied.unit())), varied));
            } else if (event instanceof Answered answered) {
                Sitting sitting =
                        requireNonNull(open.get(answered.unit()), "an answer to a position that was not posed");
                sitting.replies().add(answered.reply());
                if (sitting.unanswered().isEmpty()) {
                    open.remove(answered.unit());
                    reader.accept(sitting);
                }
            }
        });
        return open;
    }
}
