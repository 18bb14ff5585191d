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
final class ProbedPositions {
    static final Set<Class<? extends Event>> EVENTS = Set.of(Posed.class, Varied.class, Answered.class);

    private ProbedPositions() {}

    /** Streams the complete positions. */
    static void read(EventSource events, Consumer<ProbedPosition> reader) {
        Map<Long, Posed> posed = new HashMap<>();
        Map<Long, ProbedPosition> open = new HashMap<>();
        events.replay(EVENTS, event -> {
            if (event instanceof Posed position) {
                posed.put(position.unit(), position);
            } else if (event instanceof Varied varied) {
                open.put(varied.unit(), ProbedPosition.begin(requireNonNull(posed.remove(varied.unit())), varied));
            } else if (event instanceof Answered answered) {
                ProbedPosition probed =
                        requireNonNull(open.get(answered.unit()), "an answer to a position that was not posed");
                probed.replies().add(answered.reply());
                if (probed.unanswered().isEmpty()) {
                    open.remove(answered.unit());
                    reader.accept(probed);
                }
            }
        });
    }
}
