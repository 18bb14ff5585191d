package oneply.lab.task;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Answered;
import oneply.lab.run.Call;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.ScriptedExperiment;
import oneply.lab.run.Seeds;
import oneply.lab.run.Unit;

/** Asks one model some items, each in calls of its own. {@link Responses} reads the result back from the log. */
public final class Quiz implements ScriptedExperiment {
    private static final int ESTIMATE_SAMPLE = 200;

    private final DecisionModel model;
    private final List<Item> items;
    private final long seed;

    /** Refuses items that the model could not be asked, so that nothing is paid for a run that cannot end. */
    public Quiz(DecisionModel model, List<Item> items, long seed) {
        if (items.isEmpty()) {
            throw new BadInputException("there is no item to ask");
        }
        items.forEach(item -> requireWithinLimit(item, model.declaration()));
        this.model = model;
        this.items = List.copyOf(items);
        this.seed = seed;
    }

    /** The run whose items the log lists. {@code items} is how many its settings say that it has. */
    public static Quiz resumed(DecisionModel model, EventSource log, int items, long seed) {
        List<Item> listed = Responses.read(log).items();
        if (listed.size() != items) {
            throw new BadInputException(
                    "this run ended before it had stored its questions, and made no call. Start a new one.");
        }
        return new Quiz(model, listed, seed);
    }

    /** The calls for an item. Twins share their lots, so that luck cannot tell them apart. */
    public static List<Request> requests(Item item, ModelDeclaration model, long seed) {
        long lots = Seeds.derive(seed, item.twin() == null ? item.id() : item.twin());
        List<List<Question>> calls = model.has(ModelDeclaration.Trait.ONE_QUESTION_A_CALL)
                ? item.questions().stream().map(List::of).toList()
                : List.of(item.questions());
        return calls.stream()
                .map(questions -> new Request(item.state(), questions, Request.DEFAULT_ALPHA, lots))
                .toList();
    }

    /** What the run would send and cost. Calls nothing. */
    public Estimate estimate() {
        List<Request> all =
                items.stream().flatMap(item -> requests(item).stream()).toList();
        Price price = model.declaration().price();
        // Items may differ in length without bound, so a cost does not rest on a sample.
        int size = price != null && !price.free() ? all.size() : Math.min(ESTIMATE_SAMPLE, all.size());
        List<Forecast> sample = IntStream.range(0, size)
                .mapToObj(i -> model.forecast(all.get((int) ((long) i * all.size() / size))))
                .toList();
        String basis = (items.size() == 1 ? "1 item" : items.size() + " items") + ", one call for each"
                + (all.size() == items.size() ? "" : " question");
        return Estimate.of(sample, all.size(), price, basis);
    }

    @Override
    public int units() {
        return items.size();
    }

    @Override
    public List<Unit> pending(EventSource log) {
        return Unit.pending(
                log,
                units(),
                Set.of(Answered.class),
                calls -> calls.size()
                        == requests(items.get((int) calls.get(0).unit())).size());
    }

    @Override
    public int calls(Unit unit) {
        return requests(items.get(unit.number())).size() - unit.answers();
    }

    @Override
    public DecisionModel model() {
        return model;
    }

    @Override
    public Script script(Unit unit) {
        List<Request> requests = requests(items.get(unit.number()));
        return new Script(
                List.of(),
                requests.stream()
                        .skip(unit.answers())
                        .map(request -> new Call(
                                unit.number(),
                                requests.size() == 1
                                        ? "item"
                                        : request.questions().get(0).name(),
                                request))
                        .toList());
    }

    /** Commits the items that the log lacks. {@link #conduct} begins with this. */
    void list(RunContext context) {
        int last = items.size() - 1;
        for (int unit = Responses.read(context.log()).items().size(); unit <= last; unit++) {
            Listed listed = new Listed(unit, items.get(unit));
            if (unit < last) {
                context.log().stage(listed);
            } else {
                context.log().commit(listed);
            }
        }
    }

    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        list(context);
        return ScriptedExperiment.super.conduct(context);
    }

    private List<Request> requests(Item item) {
        return requests(item, model.declaration(), seed);
    }

    private static void requireWithinLimit(Item item, ModelDeclaration model) {
        for (Question question : item.questions()) {
            if (question instanceof Question.Choice choice && choice.options().size() > model.optionLimit()) {
                throw new BadInputException("the question " + question.name() + " of item " + item.id() + " has "
                        + choice.options().size() + " options, and " + model.name() + " takes at most "
                        + model.optionLimit() + ". Offer fewer, or ask another model.");
            }
        }
    }
}
