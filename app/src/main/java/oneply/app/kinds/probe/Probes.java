package oneply.app.kinds.probe;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.report.Document;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.lab.bench.Benchmark;
import oneply.lab.fault.NotReadyException;
import oneply.lab.probe.Arm;
import oneply.lab.probe.Probe;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.probe.ProbeSummary;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import org.jspecify.annotations.Nullable;

/** Plans probes and reads them back. A probe takes its model, positions and sheets from a benchmark's plan. */
public final class Probes implements RunKind<ProbeSettings, ProbeSummary> {
    private final Benchmarks benchmarks;

    public Probes(Benchmarks benchmarks) {
        this.benchmarks = benchmarks;
    }

    public RunPlan plan(ProbeRequest request) {
        return over(benchmarks.plan(request.original()), request.chosenArms(), request.otherFormat());
    }

    /** A dry run: no key is needed, and nothing is called or stored. */
    public Estimate estimate(ProbeRequest request) throws InterruptedException {
        return benchmarks.estimate(
                request.original(),
                benchmark -> new Probe(benchmark, request.chosenArms(), request.otherFormat()).estimate());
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
    public String name() {
        return "probe";
    }

    @Override
    public Class<ProbeSettings> settingsType() {
        return ProbeSettings.class;
    }

    @Override
    public Class<ProbeSummary> summaryType() {
        return ProbeSummary.class;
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
    public String text(RunRecord record, ProbeSettings settings, ProbeSummary summary) {
        return ProbeReport.render(Document.text(), record, settings, summary);
    }

    @Override
    public Set<ExportFormat> formats() {
        return Set.of(ExportFormat.CSV, ExportFormat.MD);
    }

    @Override
    public void export(ExportFormat format, RunView<ProbeSettings, ProbeSummary> run, Writer out) throws IOException {
        if (format == ExportFormat.CSV) {
            ProbeCsv.write(run.settings(), run.summary(), out);
        } else {
            out.append(ProbeReport.render(Document.markdown(), run.record(), run.settings(), run.summary()));
        }
    }

    private RunPlan over(RunPlan original, List<Arm> arms, @Nullable StateFormat otherFormat) {
        try {
            Probe probe = new Probe((Benchmark) original.experiment(), arms, otherFormat);
            return new RunPlan(
                    name(), probe.settings(), probe, original.models(), original.concurrency(), original::close);
        } catch (RuntimeException e) {
            original.close();
            throw e;
        }
    }
}
