package oneply.lab.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A unit of work that is still to be done.
 *
 * @param number counted from 0
 * @param events what the log already holds of it, oldest first; empty unless an earlier part of the run began it
 */
public record Unit(int number, List<Event> events) {
    public Unit {
        events = List.copyOf(events);
    }

    /**
     * Those of a run's units that its log does not hold whole, in order.
     *
     * @param types the events that tell how far a unit has come
     * @param complete judges the events of one unit, each time that they grow
     */
    public static List<Unit> pending(
            EventSource log, int units, Set<Class<? extends Event>> types, Predicate<List<Event>> complete) {
        BitSet done = new BitSet();
        Map<Long, List<Event>> begun = new HashMap<>();
        log.replay(types, event -> {
            List<Event> events = begun.computeIfAbsent(event.unit(), first -> new ArrayList<>());
            events.add(event);
            if (complete.test(events)) {
                begun.remove(event.unit());
                done.set((int) event.unit());
            }
        });
        return IntStream.range(0, units)
                .filter(number -> !done.get(number))
                .mapToObj(number -> new Unit(number, begun.getOrDefault((long) number, List.of())))
                .toList();
    }

    public <E extends Event> Optional<E> first(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** How many of its calls are answered. */
    public int answers() {
        return (int) events.stream().filter(Answered.class::isInstance).count();
    }
}
