package oneply.app.kinds.bench;

import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.findings.Finding;
import oneply.app.kinds.bench.report.FitReport;
import oneply.app.models.Models;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.lab.bench.BenchSettings;
import oneply.lab.calibrate.Fitting;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.calibrate.SeenPositions;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.score.BenchSummary;
import oneply.lab.setting.Settings;
import oneply.models.catalogue.FittedKind;

/** Recalibrates stored runs. It calls no model, and writes only when asked to save. */
public record Calibrations(Models models) {
    /** A fit as it was judged, and what it was made on. */
    public record Fitted(Recalibration report, SeenPositions seen) {}

    /** Writes the fit that default terms give, or why there is none. */
    public static void publish(String id, Function<CalibrationTerms, Fitted> fitter, Site site) throws IOException {
        Object report;
        try {
            report = fitter.apply(Settings.read(CalibrationTerms.class, Map.of()))
                    .report();
        } catch (BadInputException | NotReadyException e) {
            report = Map.of("error", String.valueOf(e.getMessage()));
        }
        site.data("runs/" + id + "/calibration.json", report);
    }

    /** Saves the fit first, if the request asks for that. */
    public Finding finding(Fitted fitted, CalibrateRequest request) {
        String name = request.save();
        Recalibration result = name == null ? fitted.report() : save(fitted, name, request.replace());
        return new Finding(result, () -> FitReport.of(result), examples -> FitReport.of(result));
    }

    static Fitted fit(RunView<BenchSettings, BenchSummary> run, CalibrationTerms asked) {
        BenchSettings settings = run.settings();
        Fitting fitting = new Fitting(run.id(), settings, run.events(), asked.or(settings.alpha(), settings.seed()));
        return new Fitted(fitting.report(), fitting.seen());
    }

    private Recalibration save(Fitted fitted, String name, boolean replace) {
        if (models.takenByNoFit(name)) {
            throw new BadInputException(
                    "Cannot save the fit as '" + name + "': that is the name of a model. Choose another.");
        }
        models.add(name, FittedKind.fields(fitted.report().fit(), fitted.seen()), replace);
        return fitted.report().saved(name);
    }
}
