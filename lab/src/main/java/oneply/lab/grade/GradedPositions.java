package oneply.lab.grade;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;

/** Folds the events of a {@link Grading}, whether it has ended or not. For one thread. */
public final class GradedPositions implements Consumer<Event> {
    public static final Set<Class<? extends Event>> EVENTS = Set.of(GradeOffer.class, Rejected.class, Answered.class);

    private final Map<Long, GradeOffer> open = new HashMap<>();
    private final Map<Long, GradedPosition> answered = new TreeMap<>();
    private final Map<Long, Rejected> rejected = new TreeMap<>();

    public static GradedPositions read(EventSource events) {
        GradedPositions positions = new GradedPositions();
        events.replay(EVENTS, positions);
        return positions;
    }

    @Override
    public void accept(Event event) {
        if (event instanceof GradeOffer offer) {
            open.put(offer.unit(), offer);
        } else if (event instanceof Rejected position) {
            rejected.put(position.unit(), position);
        } else if (event instanceof Answered call) {
            GradeOffer offer = requireNonNull(open.remove(call.unit()), "an answer to a position that was not offered");
            answered.put(call.unit(), GradedPosition.of(offer, call));
        }
    }

    /** In the order in which they were drawn, whichever call came back first. */
    public List<GradedPosition> answered() {
        return List.copyOf(answered.values());
    }

    List<Rejected> rejected() {
        return List.copyOf(rejected.values());
    }

    /** How many are answered or rejected. */
    public int done() {
        return answered.size() + rejected.size();
    }

    /** The versions of the model that answered, in alphabetical order. */
    public List<String> versions() {
        return answered.values().stream()
                .flatMap(position -> Stream.ofNullable(position.call().reply().version()))
                .distinct()
                .sorted()
                .toList();
    }
}
