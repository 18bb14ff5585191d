package oneply.lab.run;

import java.util.Set;
import java.util.function.Consumer;

/** The committed events of one run. */
@FunctionalInterface
public interface EventSource {
    /** Streams the events of the given types, oldest first. */
    void replay(Set<Class<? extends Event>> types, Consumer<Event> reader);
}
