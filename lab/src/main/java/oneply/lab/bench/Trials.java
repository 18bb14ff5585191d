package oneply.lab.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;

/** Folds a benchmark's events into trials, holding only the positions that are still being asked. */
public final class Trials implements Consumer<Event> {
    static final Set<Class<? extends Event>> EVENTS = Set.of(Posed.class, Answered.class);

    private final Map<Long, Open> open = new HashMap<>();
    private final Consumer<Trial> reader;

    /** A position that is posed, with the calls answered so far. They are made one after another. */
    private record Open(Posed posed, List<Answered> calls) {}

    public Trials(Consumer<Trial> reader) {
        this.reader = reader;
    }

    /** Streams the complete trials of a run, in the order in which they were completed. */
    public static void read(EventSource events, Consumer<Trial> reader) {
        events.replay(EVENTS, new Trials(reader));
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Posed posed) {
            open.put(posed.unit(), new Open(posed, new ArrayList<>()));
        } else if (event instanceof Answered answered) {
            Open unit = Objects.requireNonNull(open.get(answered.unit()), "an answer to a position that was not posed");
            unit.calls().add(answered);
            int answers = unit.calls().stream()
                    .mapToInt(call -> call.reply().answers().size())
                    .sum();
            if (answers == unit.posed().questions().size()) {
                open.remove(answered.unit());
                reader.accept(Trial.of(unit.posed(), unit.calls()));
            }
        }
    }
}
