package oneply.lab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.run.Call;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.ScriptedExperiment;
import oneply.lab.run.Unit;
import oneply.lab.sets.PositionSet;

/** Asks one model about the positions of some sets. {@link Trials} reads the result back from the log. */
public final class Benchmark implements ScriptedExperiment {
    private static final int ESTIMATE_SAMPLE = 40;

    private final DecisionModel model;
    private final Selection selection;
    private final Poser poser;
    private final BenchSettings settings;

    public Benchmark(DecisionModel model, List<PositionSet> sets, BenchDesign design) {
        this(model, sets, design, Ranking.of(design.distractors()));
    }

    public Benchmark(DecisionModel model, List<PositionSet> sets, BenchDesign design, Ranking ranking) {
        int horizon = commonHorizon(sets);
        this.model = Baseline.atHorizon(model, horizon);
        this.selection = Selection.of(sets, design);
        if (selection.entries().isEmpty()) {
            throw new BadInputException(
                    "no position in these sets has a wrong move to offer, so there is nothing to ask");
        }
        if (ranking.engine() != null) {
            requireRankable(selection, ranking);
        }
        this.poser = new Poser(design, ranking, this.model);
        this.settings = BenchSettings.of(model.declaration(), sets, horizon, design, ranking.engine(), selection);
    }

    public BenchSettings settings() {
        return settings;
    }

    @Override
    public DecisionModel model() {
        return model;
    }

    /** The position with this number, counted from 0, on its sheet. */
    public Posed pose(int unit) throws InterruptedException {
        return poser.pose(unit, selection.entries().get(unit));
    }

    /** A request about a posed position, with this run's alpha and that position's lots. */
    public Request request(Posed posed, String state, List<Question> questions) {
        return poser.request(state, questions, posed.fen());
    }

    /** What the run would send and cost. Calls nothing. */
    public Estimate estimate() throws InterruptedException {
        List<Forecast> sample = new ArrayList<>();
        for (int unit = 0; unit < Math.min(ESTIMATE_SAMPLE, settings.positions()); unit++) {
            Posed posed = pose(unit);
            for (QuestionMode.Step step : settings.questions().steps(posed.questions())) {
                sample.add(model.forecast(poser.request(posed, step)));
            }
        }
        int each = settings.questions().callsPerPosition();
        String basis = settings.positions() + " positions, " + (each == 1 ? "one call" : each + " calls") + " each";
        return Estimate.of(
                sample, (long) settings.positions() * each, model.declaration().price(), basis);
    }

    @Override
    public int units() {
        return settings.positions();
    }

    @Override
    public List<Unit> pending(EventSource log) {
        return Unit.pending(
                log,
                units(),
                Trials.EVENTS,
                events -> events.size() > settings.questions().callsPerPosition());
    }

    @Override
    public int calls(Unit unit) {
        return settings.questions().callsPerPosition() - unit.answers();
    }

    @Override
    public Script script(Unit unit) throws InterruptedException {
        Posed stored = unit.first(Posed.class).orElse(null);
        Posed posed = stored == null ? pose(unit.number()) : stored;
        return new Script(
                stored == null ? List.of(posed) : List.of(),
                settings.questions().steps(posed.questions()).stream()
                        .skip(unit.answers())
                        .map(step -> new Call(unit.number(), step.name(), poser.request(posed, step)))
                        .toList());
    }

    private static void requireRankable(Selection selection, Ranking ranking) {
        List<String> rejected = selection.entries().stream()
                .flatMap(entry -> ranking
                        .obstacle(entry.position().position())
                        .map(reason -> entry.position().id() + " of " + entry.set() + " (" + reason + ")")
                        .stream())
                .toList();
        if (!rejected.isEmpty()) {
            throw new BadInputException("the engine rejects " + rejected.size() + " of the positions: "
                    + String.join(", ", rejected.subList(0, Math.min(rejected.size(), 5)))
                    + (rejected.size() > 5 ? " and others" : "")
                    + ". Import the set without them, or choose other distractors.");
        }
    }

    private static int commonHorizon(List<PositionSet> sets) {
        if (sets.isEmpty()) {
            throw new BadInputException("a benchmark needs at least one set");
        }
        if (sets.stream().map(PositionSet::horizon).distinct().count() > 1) {
            String horizons = sets.stream()
                    .map(set -> set.name() + " has " + set.horizon())
                    .collect(Collectors.joining(", "));
            throw new BadInputException("the sets have different horizons (" + horizons
                    + "), so their regret and quiet groups do not mean the same. Run them apart.");
        }
        return sets.get(0).horizon();
    }
}
