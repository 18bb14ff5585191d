package oneply.lab.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.score.Usage;

/** Folds the events of a {@link Quiz}, whether it has ended or not. For one thread. */
public final class Responses implements Consumer<Event> {
    public static final Set<Class<? extends Event>> EVENTS = Set.of(Listed.class, Answered.class);

    private final Map<Long, Item> items = new TreeMap<>();
    private final Map<Long, Response> begun = new TreeMap<>();

    public static Responses read(EventSource events) {
        Responses responses = new Responses();
        events.replay(EVENTS, responses);
        return responses;
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Listed listed) {
            items.put(listed.unit(), listed.item());
        } else if (event instanceof Answered call) {
            Item item = Objects.requireNonNull(items.get(call.unit()), "an answer to an item that was not listed");
            Response before = begun.get(call.unit());
            List<Answered> calls = new ArrayList<>(before == null ? List.of() : before.calls());
            calls.add(call);
            begun.put(call.unit(), new Response(item, calls));
        }
    }

    /** Every item of the run, answered or not. */
    List<Item> items() {
        return List.copyOf(items.values());
    }

    /** Those with every question answered, in the order of the items, whichever call came back first. */
    public List<Response> answered() {
        return begun.values().stream().filter(Response::complete).toList();
    }

    /** Every answer of {@link #answered()}, beside its label. */
    public List<Marked> marked() {
        return answered().stream().flatMap(each -> each.marked().stream()).toList();
    }

    /** What a reader must know before trusting any score of these answers. */
    public List<String> cautions(ModelDeclaration model) {
        return AnswerCautions.of(model, items.size(), answered().size(), marked());
    }

    /** Opens the verdict with a warning if just some items are answered, since a verdict is also quoted alone. */
    public String qualify(String verdict) {
        int answered = answered().size();
        return answered > 0 && answered < items.size() ? "The run is partial. " + verdict : verdict;
    }

    /** The versions of the model that answered, in alphabetical order. */
    public List<String> versions() {
        return begun.values().stream()
                .flatMap(each -> each.calls().stream())
                .flatMap(call -> Stream.ofNullable(call.reply().version()))
                .distinct()
                .sorted()
                .toList();
    }

    /** What an item takes, over all its calls. */
    public Usage usage() {
        return Usage.ofCalls(answered().stream().map(Response::calls).toList());
    }
}
