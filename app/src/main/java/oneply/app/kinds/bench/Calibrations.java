package oneply.app.kinds.bench;

import static java.util.Objects.requireNonNullElse;

import oneply.app.models.Models;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.lab.bench.BenchSettings;
import oneply.lab.calibrate.FitTerms;
import oneply.lab.calibrate.Fitting;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.fault.BadInputException;
import oneply.lab.score.BenchSummary;
import oneply.models.catalogue.FittedKind;

/** Recalibrates stored benchmark runs. It calls no model, and writes only when asked to save. */
public final class Calibrations {
    private final Runs runs;
    private final Benchmarks benchmarks;
    private final Models models;

    public Calibrations(Runs runs, Benchmarks benchmarks, Models models) {
        this.runs = runs;
        this.benchmarks = benchmarks;
        this.models = models;
    }

    public Recalibration calibrate(CalibrateRequest request) {
        RunView<BenchSettings, BenchSummary> run = runs.show(request.run(), benchmarks);
        BenchSettings settings = run.settings();
        FitTerms terms = new FitTerms(
                requireNonNullElse(request.alpha(), settings.alpha()),
                requireNonNullElse(request.risk(), FitTerms.DEFAULT_RISK),
                requireNonNullElse(request.seed(), settings.seed()));
        Fitting fitting = new Fitting(run.record().id(), settings, run.events(), terms);
        Recalibration report = fitting.report();
        String name = request.save();
        if (name == null) {
            return report;
        }
        if (models.takenByNoFit(name)) {
            throw new BadInputException(
                    "Cannot save the fit as '" + name + "': that is the name of a model. Choose another.");
        }
        models.add(name, FittedKind.fields(report.fit(), fitting.seen()), request.replace());
        return report.saved(name);
    }
}
