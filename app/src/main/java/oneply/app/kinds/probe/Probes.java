package oneply.app.kinds.probe;

import static oneply.lab.audit.Discrepancy.require;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.kinds.bench.PositionAudit;
import oneply.app.kinds.bench.report.BenchHeadline;
import oneply.app.report.Document;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Headline;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Studied;
import oneply.app.sets.Sets;
import oneply.lab.bench.Benchmark;
import oneply.lab.fault.NotReadyException;
import oneply.lab.probe.Arm;
import oneply.lab.probe.Probe;
import oneply.lab.probe.ProbeCalls;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.probe.ProbeSummary;
import oneply.lab.probe.Varied;
import oneply.lab.prompt.StateFormat;
import oneply.lab.rank.Evidence;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import org.jspecify.annotations.Nullable;

/** Plans probes and reads them back. A probe takes its model, positions and sheets from a benchmark's plan. */
public final class Probes extends RunKind<ProbeRequest, ProbeSettings, ProbeSummary> {
    private final Benchmarks benchmarks;

    private final Sets sets;

    public Probes(Facilities lab) {
        super("probe", ProbeRequest.class, ProbeSettings.class, ProbeSummary.class);
        this.benchmarks = new Benchmarks(lab);
        this.sets = lab.sets();
    }

    @Override
    public RunPlan plan(ProbeRequest request) {
        return over(benchmarks.plan(request.original()), request.arms(), request.otherFormat());
    }

    @Override
    public Estimate estimate(ProbeRequest request) throws InterruptedException {
        return benchmarks.estimate(
                request.original(),
                benchmark -> new Probe(benchmark, request.arms(), request.otherFormat()).estimate());
    }

    @Override
    public Optional<Studied<ProbeRequest, ProbeSettings, ProbeSummary>> studied() {
        return Optional.of(new Studied<>(
                request -> benchmarks.preview(
                        request.original(),
                        benchmark -> new Probe(benchmark, request.arms(), request.otherFormat()).settings()),
                run -> {
                    ProbeSummary summary = run.summary();
                    return Evidence.unranked(
                            "Does it answer the same when asked again?", summary.verdict(), summary.cautions());
                }));
    }

    @Override
    public RunPlan continuation(ProbeSettings stored) {
        RunPlan plan = over(benchmarks.continuation(stored.benchmark()), stored.arms(), stored.otherFormat());
        ProbeSettings now = (ProbeSettings) plan.settings();
        if (now.otherFormatVersion() != stored.otherFormatVersion()
                || !now.asked().equals(stored.asked())) {
            plan.close();
            throw new NotReadyException(
                    "the prompt or the declaration of " + stored.model()
                            + " has changed since this probe began, so its two parts would not be comparable. Start a new one.");
        }
        return plan;
    }

    @Override
    public List<String> setsNeeded(ProbeSettings settings) {
        return benchmarks.setsNeeded(settings.benchmark());
    }

    @Override
    public String subject(ProbeSettings settings) {
        return benchmarks.subject(settings.benchmark());
    }

    @Override
    public ProbeSummary summarise(ProbeSettings settings, EventSource events) {
        return ProbeSummary.of(settings, events);
    }

    @Override
    public Headline headline(RunRecord record, ProbeSettings settings, ProbeSummary summary) {
        return new Headline(
                summary.verdict(), BenchHeadline.caveats(settings.benchmark(), 0), summary.scored(), summary.planned());
    }

    @Override
    public Document overview(RunView<ProbeSettings, ProbeSummary> run) {
        return ProbeReport.of(run.record(), run.settings(), run.summary());
    }

    @Override
    public Map<ExportFormat, Export<ProbeSettings, ProbeSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> ProbeCsv.write(
                        run.settings(),
                        run.summary(),
                        run.csvSource(
                                run.settings().benchmark().declaration(),
                                run.settings().benchmark().format()),
                        out));
    }

    @Override
    public void audit(RunView<ProbeSettings, ProbeSummary> run, Audit audit) {
        new PositionAudit(run.settings().benchmark(), sets, audit).checkAll((posed, events) -> {
            Varied varied = ProbeCalls.of(run.settings(), posed);
            require(
                    events.stream().filter(Varied.class::isInstance).toList().equals(List.of(varied)),
                    "its variations are not those that the settings give");
            return varied.calls().stream()
                    .map(call -> new PositionAudit.Call(call.step(), call.state(), call.questions()))
                    .toList();
        });
    }

    private RunPlan over(RunPlan original, List<Arm> arms, @Nullable StateFormat otherFormat) {
        return RunPlan.holding(original::close, () -> {
            Probe probe = new Probe((Benchmark) original.experiment(), arms, otherFormat);
            return RunPlan.asking(probe.settings().benchmark().declaration(), name(), probe.settings(), probe);
        });
    }
}
