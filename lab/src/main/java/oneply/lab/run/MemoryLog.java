package oneply.lab.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A journal that lasts as long as the process, for programs that use the laboratory as a library. */
public final class MemoryLog implements RunLog {
    private final List<Event> events = new ArrayList<>();

    @Override
    public synchronized void commit(Event event) {
        events.add(event);
    }

    @Override
    public void stage(Event event) {
        commit(event);
    }

    @Override
    public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
        events().stream().filter(event -> types.contains(event.getClass())).forEach(reader);
    }

    public synchronized List<Event> events() {
        return List.copyOf(events);
    }
}
