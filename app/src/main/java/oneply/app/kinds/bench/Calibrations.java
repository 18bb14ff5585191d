package oneply.app.kinds.bench;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.Map;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.findings.Finding;
import oneply.app.kinds.bench.report.FitReport;
import oneply.app.models.Models;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.lab.bench.BenchSettings;
import oneply.lab.calibrate.FitTerms;
import oneply.lab.calibrate.Fitting;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.score.BenchSummary;
import oneply.lab.setting.Settings;
import oneply.models.catalogue.FittedKind;

/** Recalibrates stored benchmarks. It calls no model, and writes only when asked to save. */
record Calibrations(Models models) {
    Finding calibrate(RunView<BenchSettings, BenchSummary> run, CalibrateRequest request) {
        Recalibration result = fit(run, request);
        return new Finding(result, () -> FitReport.of(result), examples -> FitReport.of(result));
    }

    void publish(RunView<BenchSettings, BenchSummary> run, Site site) throws IOException {
        Object report;
        try {
            report = fit(run, Settings.read(CalibrateRequest.class, Map.of()));
        } catch (BadInputException | NotReadyException e) {
            report = Map.of("error", String.valueOf(e.getMessage()));
        }
        site.data("runs/" + run.id() + "/calibration.json", report);
    }

    private Recalibration fit(RunView<BenchSettings, BenchSummary> run, CalibrateRequest request) {
        BenchSettings settings = run.settings();
        CalibrationTerms asked = request.terms();
        FitTerms terms = new FitTerms(
                requireNonNullElse(asked.alpha(), settings.alpha()),
                asked.risk(),
                requireNonNullElse(asked.seed(), settings.seed()));
        Fitting fitting = new Fitting(run.id(), settings, run.events(), terms);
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
