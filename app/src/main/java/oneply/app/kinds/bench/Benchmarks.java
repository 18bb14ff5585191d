package oneply.app.kinds.bench;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import oneply.app.engines.Engines;
import oneply.app.kinds.bench.report.BenchCsv;
import oneply.app.kinds.bench.report.BenchMarkdown;
import oneply.app.kinds.bench.report.BenchText;
import oneply.app.models.Models;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.sets.Sets;
import oneply.engines.uci.EngineRanking;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.Trials;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Scorecard;
import oneply.lab.sets.PositionSet;
import org.jspecify.annotations.Nullable;

/** Plans benchmark runs and reads them back. */
public final class Benchmarks implements RunKind<BenchSettings, BenchSummary> {
    private final Models models;
    private final Sets sets;
    private final Engines engines;

    /** Estimates a run from a benchmark that cannot be called. */
    @FunctionalInterface
    public interface Estimator {
        Estimate of(Benchmark benchmark) throws InterruptedException;
    }

    public Benchmarks(Models models, Sets sets, Engines engines) {
        this.models = models;
        this.sets = sets;
        this.engines = engines;
    }

    public RunPlan plan(BenchRequest request) {
        BenchDesign design = request.design();
        return plan(request.model(), chosenSets(request), design, null);
    }

    /** A dry run: no key is needed, and nothing is called or stored. */
    public Estimate estimate(BenchRequest request) throws InterruptedException {
        return estimate(request, Benchmark::estimate);
    }

    /** The dry run of an experiment that is built on a benchmark. */
    public Estimate estimate(BenchRequest request, Estimator estimator) throws InterruptedException {
        BenchDesign design = request.design();
        List<PositionSet> chosen = chosenSets(request);
        try (DecisionModel model = models.preview(request.model());
                EngineRanking ranking = engineRanking(design, null)) {
            return estimator.of(benchmark(model, chosen, design, ranking));
        }
    }

    @Override
    public RunPlan continuation(BenchSettings stored) {
        RunPlan plan = plan(
                stored.model(), stored.sets().stream().map(this::unchanged).toList(), stored.design(), stored.engine());
        if (!stored.asksAs((BenchSettings) plan.settings())) {
            plan.close();
            throw new NotReadyException("the prompt, the engine, or the limits or server of " + stored.model()
                    + " have changed since this run began, so its two parts would not be comparable. Start a new run.");
        }
        return plan;
    }

    @Override
    public String name() {
        return "benchmark";
    }

    @Override
    public Class<BenchSettings> settingsType() {
        return BenchSettings.class;
    }

    @Override
    public Class<BenchSummary> summaryType() {
        return BenchSummary.class;
    }

    @Override
    public String subject(BenchSettings settings) {
        List<String> names =
                settings.sets().stream().map(BenchSettings.SetReference::name).toList();
        return settings.declaration().marked(settings.model()) + " on "
                + (names.equals(sets.shippedNames()) ? "the shipped sets" : String.join(", ", names));
    }

    @Override
    public BenchSummary summarise(BenchSettings settings, EventSource events) {
        Scorecard scorecard = new Scorecard(settings);
        Trials.read(events, scorecard::add);
        return scorecard.summary();
    }

    @Override
    public String text(RunRecord record, BenchSettings settings, BenchSummary summary) {
        return BenchText.render(record, settings, summary);
    }

    @Override
    public Set<ExportFormat> formats() {
        return Set.of(ExportFormat.CSV, ExportFormat.MD);
    }

    @Override
    public void export(ExportFormat format, RunView<BenchSettings, BenchSummary> run, Writer out) throws IOException {
        if (format == ExportFormat.CSV) {
            BenchCsv.write(run.settings(), run.events(), out);
        } else {
            BenchMarkdown.write(run.record(), run.settings(), run.summary(), out);
        }
    }

    private RunPlan plan(String modelName, List<PositionSet> chosen, BenchDesign design, @Nullable String engine) {
        DecisionModel model = models.open(modelName);
        Runnable release = model::close;
        try {
            EngineRanking ranking = engineRanking(design, engine);
            if (ranking != null) {
                release = () -> {
                    ranking.close();
                    model.close();
                };
            }
            Benchmark benchmark = benchmark(model, chosen, design, ranking);
            int concurrency = RunPlan.concurrencyFor(model.declaration());
            return new RunPlan(
                    name(), benchmark.settings(), benchmark, List.of(model.declaration()), concurrency, release);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    private @Nullable EngineRanking engineRanking(BenchDesign design, @Nullable String recorded) {
        return design.distractors() == Distractors.ENGINE ? engines.ranking(recorded) : null;
    }

    private static Benchmark benchmark(
            DecisionModel model, List<PositionSet> chosen, BenchDesign design, @Nullable EngineRanking ranking) {
        return ranking == null ? new Benchmark(model, chosen, design) : new Benchmark(model, chosen, design, ranking);
    }

    private List<PositionSet> chosenSets(BenchRequest request) {
        List<String> names = request.set() == null || request.set().isEmpty() ? sets.shippedNames() : request.set();
        return names.stream().distinct().map(sets::open).toList();
    }

    private PositionSet unchanged(BenchSettings.SetReference reference) {
        PositionSet set = sets.open(reference.name());
        if (!set.sha256().equals(reference.sha256())) {
            throw new NotReadyException(
                    "the set " + set.name() + " is no longer the one that this run began with (SHA-256 "
                            + reference.sha256() + "). Import that file again, or start a new run.");
        }
        return set;
    }
}
