package oneply.lab.grade;

import java.util.List;
import java.util.Optional;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Request;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EngineWork;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.fault.BadInputException;
import oneply.lab.instinct.Instinct;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Call;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.RunContext;
import oneply.lab.run.ScriptedExperiment;
import oneply.lab.run.Unit;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;

/** Asks one model for a move in each position of a sample. {@link GradedPositions} reads the result back from the log. */
public final class Grading implements ScriptedExperiment {
    private static final int ESTIMATE_SAMPLE = 40;

    private final DecisionModel model;
    private final Scorer scorer;
    private final List<GradeSample.Entry> entries;
    private final GradeSettings settings;

    /** The scorer should keep its scores, since it is asked for them before the first call and again with each. */
    public Grading(DecisionModel model, List<PositionSet> sets, GradeDesign design, Scorer scorer) {
        GradeSample sample = GradeSample.of(sets, design);
        if (sample.entries().isEmpty()) {
            throw new BadInputException("no position in these sets has two legal moves, so there is nothing to ask");
        }
        this.model = model;
        this.scorer = scorer;
        this.entries = sample.entries();
        this.settings = new GradeSettings(
                model.declaration().name(),
                model.declaration(),
                sets.stream().map(BenchSettings.SetReference::of).toList(),
                scorer.setup(),
                design.limit(),
                design.format(),
                design.format().version(),
                Questions.VERSION,
                Instinct.VERSION,
                design.seed(),
                entries.size(),
                sample.forced(),
                sample.repeated());
    }

    public GradeSettings settings() {
        return settings;
    }

    /** What the run would send and cost. It neither calls the model nor starts the engine. */
    public Estimate estimate() {
        List<Forecast> sample = entries.stream()
                .limit(ESTIMATE_SAMPLE)
                .map(entry -> GradeOffer.offer(Fen.parse(entry.fen()), model, settings.design()))
                .map(offer -> model.forecast(Request.of(offer.state(), offer.question())))
                .toList();
        return Estimate.of(sample, units(), model.declaration().price(), units() + " positions, one call each");
    }

    /** Has the engine score, on all cores, those positions that have no scores yet. */
    public void score(Progress progress) throws InterruptedException {
        scorer.fill(
                entries.stream().map(entry -> Fen.parse(entry.fen())).toList(),
                Runtime.getRuntime().availableProcessors(),
                progress);
    }

    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        score((done, total) -> {
            context.stop().check();
            context.progress().preparing(done, total);
        });
        return ScriptedExperiment.super.conduct(context);
    }

    @Override
    public int units() {
        return entries.size();
    }

    @Override
    public List<Unit> pending(EventSource log) {
        return Unit.pending(
                log, units(), GradedPositions.EVENTS, events -> !(events.get(events.size() - 1) instanceof GradeOffer));
    }

    @Override
    public int calls(Unit unit) throws InterruptedException {
        return unit.events().isEmpty() && scores(unit).isEmpty() ? 0 : 1;
    }

    @Override
    public DecisionModel model() {
        return model;
    }

    @Override
    public Script script(Unit unit) throws InterruptedException {
        Optional<GradeOffer> begun = unit.first(GradeOffer.class);
        if (begun.isPresent()) {
            return new Script(List.of(), List.of(call(begun.get())));
        }
        GradeSample.Entry entry = entries.get(unit.number());
        Optional<MoveScores> scores = scores(unit);
        if (scores.isEmpty()) {
            return new Script(List.of(new Rejected(unit.number(), entry.set(), entry.id(), entry.fen())), List.of());
        }
        GradeOffer offer =
                GradeOffer.of(unit.number(), entry.set(), entry.id(), scores.get(), model, settings.design());
        return new Script(List.of(offer), List.of(call(offer)));
    }

    private Call call(GradeOffer offer) {
        return new Call(offer.unit(), Questions.MOVE, offer.request(settings.seed()));
    }

    private Optional<MoveScores> scores(Unit unit) throws InterruptedException {
        try {
            return scorer.score(Fen.parse(entries.get(unit.number()).fen()));
        } catch (EngineFault fault) {
            throw EngineWork.cannotScore(fault);
        }
    }
}
