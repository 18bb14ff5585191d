package oneply.app.kinds.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import oneply.app.audit.Audit;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.Finding;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.bench.report.BenchCsv;
import oneply.app.kinds.bench.report.BenchHeadline;
import oneply.app.kinds.bench.report.BenchOverview;
import oneply.app.kinds.bench.report.BenchReport;
import oneply.app.report.Document;
import oneply.app.report.RunLines;
import oneply.app.runs.Comparer;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Fold;
import oneply.app.runs.Headline;
import oneply.app.runs.Questioning;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.runs.Spreadable;
import oneply.app.runs.Studied;
import oneply.engines.uci.EngineRanking;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.Trials;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Disagreement;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.run.Answered;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Scorecard;
import oneply.lab.sets.PositionSet;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Plans benchmark runs and reads them back. */
public final class Benchmarks extends RunKind<BenchRequest, BenchSettings, BenchSummary> implements Spreadable {
    private final Facilities lab;

    /** Estimates a run from a benchmark that cannot be called. */
    @FunctionalInterface
    public interface Estimator {
        Estimate of(Benchmark benchmark) throws InterruptedException;
    }

    public Benchmarks(Facilities lab) {
        super("benchmark", BenchRequest.class, BenchSettings.class, BenchSummary.class);
        this.lab = lab;
    }

    public PositionBrowser positions() {
        return new PositionBrowser(lab.runs(), this, lab.readings());
    }

    /** A page of the positions that just one of two runs solved, in one group of the comparison or in all. */
    public Disagreement.Page disagreements(List<String> two, @Nullable String group, int offset, int limit) {
        return Comparisons.contest(
                        two.stream().map(id -> lab.runs().show(id, this)).toList())
                .disagreements(0, group, offset, limit);
    }

    @Override
    public RunPlan plan(BenchRequest request) {
        return plan(request.model(), chosenSets(request), request.design(), null);
    }

    @Override
    public Estimate estimate(BenchRequest request) throws InterruptedException {
        return estimate(request, Benchmark::estimate);
    }

    /** The dry run of an experiment that is built on a benchmark. */
    public Estimate estimate(BenchRequest request, Estimator estimator) throws InterruptedException {
        BenchDesign design = request.design();
        List<PositionSet> chosen = chosenSets(request);
        try (DecisionModel model = lab.models().preview(request.model());
                EngineRanking ranking = engineRanking(design, null)) {
            return estimator.of(benchmark(model, chosen, design, ranking));
        }
    }

    /** Reads something off a benchmark that cannot be called. */
    public <T> T preview(BenchRequest request, Function<Benchmark, T> reader) {
        try (DecisionModel model = lab.models().preview(request.model());
                EngineRanking ranking = engineRanking(request.design(), null)) {
            return reader.apply(benchmark(model, chosenSets(request), request.design(), ranking));
        }
    }

    @Override
    public Optional<Studied<BenchRequest, BenchSettings, BenchSummary>> studied() {
        return Optional.of(new Studied<>(request -> preview(request, Benchmark::settings), BenchEvidence::of));
    }

    @Override
    public RunPlan continuation(BenchSettings stored) {
        RunPlan plan = plan(
                stored.model(),
                stored.sets().stream()
                        .map(set -> lab.sets().unchanged(set.name(), set.sha256()))
                        .toList(),
                stored.design(),
                stored.engine());
        return plan.continuing(
                stored.asksAs((BenchSettings) plan.settings()),
                "the prompt, the engine, or the limits or server of " + stored.model());
    }

    @Override
    public Optional<Questioning<BenchRequest, BenchSettings>> questioning() {
        return Optional.of(new Questioning<>(
                substitute -> new Benchmarks(lab.through(substitute)),
                BenchSettings::declaration,
                BenchSettings::format,
                PositionQuestions::of));
    }

    @Override
    public List<String> setsNeeded(BenchSettings settings) {
        return settings.sets().stream().map(BenchSettings.SetReference::name).toList();
    }

    @Override
    public String subject(BenchSettings settings) {
        List<String> names = setsNeeded(settings);
        return settings.declaration().marked(settings.model()) + " on "
                + (names.equals(lab.sets().shippedNames()) ? "the shipped sets" : String.join(", ", names));
    }

    @Override
    public BenchSummary summarise(BenchSettings settings, EventSource events) {
        Scorecard scorecard = new Scorecard(settings);
        Trials.read(events, scorecard::add);
        return scorecard.summary();
    }

    @Override
    public Headline headline(RunRecord record, BenchSettings settings, BenchSummary summary) {
        return BenchHeadline.of(settings, summary);
    }

    @Override
    public Fold<BenchSummary> fold(BenchSettings settings, StoredRun run) {
        return new BenchFold(run, settings);
    }

    /** Warns once, while the run can still be stopped. The result says it again, with the count. */
    @Override
    public Consumer<Event> watcher(BenchSettings settings, Consumer<String> print, Consumer<String> warn) {
        AtomicBoolean warned = new AtomicBoolean();
        return event -> {
            if (event instanceof Answered call
                    && call.reply().answers().get(0) instanceof Answer.Given move
                    && move.fittedOnThis()
                    && !warned.getAndSet(true)) {
                warn.accept(settings.model() + " was fitted on positions of this run, which flatters it.");
            }
        };
    }

    @Override
    public Document overview(RunView<BenchSettings, BenchSummary> run) {
        return BenchOverview.of(run.record(), run.settings(), run.summary(), latency(run));
    }

    @Override
    public Document report(RunView<BenchSettings, BenchSummary> run) {
        return BenchReport.of(run.record(), run.settings(), run.summary(), latency(run));
    }

    @Override
    public Map<ExportFormat, Export<BenchSettings, BenchSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> BenchCsv.write(
                        run.settings(),
                        run.events(),
                        run.csvSource(
                                run.settings().declaration(), run.settings().format()),
                        out));
    }

    @Override
    public Optional<Comparer<BenchSettings, BenchSummary>> comparer() {
        return Optional.of(new Comparer<>(Comparison.class, Comparisons::compare));
    }

    @Override
    public Optional<BiFunction<RunView<BenchSettings, BenchSummary>, CalibrateRequest, Finding>> calibrator() {
        return Optional.of((run, request) ->
                new Calibrations(lab.models()).finding(Calibrations.fit(run, request.terms()), request));
    }

    @Override
    public void audit(RunView<BenchSettings, BenchSummary> run, Audit audit) {
        BenchSettings settings = run.settings();
        new PositionAudit(settings, lab.sets(), audit)
                .checkAll((posed, events) -> settings.questions().steps(posed.questions()).stream()
                        .map(step -> new PositionAudit.Call(step.name(), posed.state(), step.questions()))
                        .toList());
    }

    @Override
    public void publish(RunView<BenchSettings, BenchSummary> run, Site site) throws IOException {
        positions().publish(run, site);
        Calibrations.publish(run.id(), terms -> Calibrations.fit(run, terms), site);
    }

    @Override
    public void publishTogether(List<RunView<BenchSettings, BenchSummary>> runs, Site site) throws IOException {
        PairedRuns.publish(runs, site);
    }

    private static String latency(RunView<BenchSettings, BenchSummary> run) {
        return RunLines.latency("position", run.settings().declaration(), run.events());
    }

    private RunPlan plan(String modelName, List<PositionSet> chosen, BenchDesign design, @Nullable String engine) {
        DecisionModel model = lab.models().open(modelName);
        return RunPlan.holding(model::close, () -> {
            EngineRanking ranking = engineRanking(design, engine);
            return RunPlan.holding(ranking == null ? () -> {} : ranking::close, () -> {
                Benchmark benchmark = benchmark(model, chosen, design, ranking);
                return RunPlan.asking(model.declaration(), name(), benchmark.settings(), benchmark);
            });
        });
    }

    private @Nullable EngineRanking engineRanking(BenchDesign design, @Nullable String recorded) {
        return design.distractors() == Distractors.ENGINE ? lab.engines().ranking(recorded) : null;
    }

    private static Benchmark benchmark(
            DecisionModel model, List<PositionSet> chosen, BenchDesign design, @Nullable EngineRanking ranking) {
        return ranking == null ? new Benchmark(model, chosen, design) : new Benchmark(model, chosen, design, ranking);
    }

    private List<PositionSet> chosenSets(BenchRequest request) {
        return lab.sets().open(request.set().isEmpty() ? lab.sets().shippedNames() : request.set());
    }
}
