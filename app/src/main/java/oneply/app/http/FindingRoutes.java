package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.http.openapi.Shape;
import oneply.app.runs.Comparer;
import oneply.app.server.live.CachedFindings;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** Comparing and recalibrating stored runs. No route here calls a model. */
record FindingRoutes(Laboratory lab, CachedFindings findings) {
    private record Compared(
            @Setting(
                    help = "From 2 to 12 run ids, joined by commas. A difference is earlier less later.",
                    required = true)
            String runs) {}

    private record FitRequest(
            @Setting.Group CalibrationTerms terms,

            @Setting(label = "Name", help = "The name of the new model.", required = true)
            String save,

            @Setting(sameAs = CalibrateRequest.class) boolean replace,
            @Setting(sameAs = FitQuery.class) @Nullable Long through) {}

    private record FitQuery(
            @Setting.Group CalibrationTerms terms,

            @Setting(
                    help =
                            "Fit the run as it was at this event, such as its last_event. With the same number, a post saves the fit that a get showed, though the run has grown.",
                    min = 0)
            @Nullable
            Long through) {}

    List<Route> all() {
        return List.of(
                Route.get(
                                "/comparison",
                                this::compare,
                                named("compare", "Runs of one kind, each against each, paired on the same questions")
                                        .query(Compared.class)
                                        .gives(comparisons()))
                        .openToFewVisitors(),
                Route.get(
                                "/runs/{id}/recalibration",
                                this::recalibrate,
                                named(
                                                "recalibrate",
                                                "Fit a stored run and judge the fit on held-out positions; calls no model")
                                        .query(FitQuery.class)
                                        .gives(Recalibration.class))
                        .openToFewVisitors(),
                Route.post(
                        "/runs/{id}/recalibration",
                        this::save,
                        named("saveFit", "Keep that fit as a model")
                                .takes(FitRequest.class)
                                .gives(Recalibration.class)));
    }

    private Shape comparisons() {
        return lab.runs().kinds().stream()
                .flatMap(kind -> kind.comparer().stream())
                .map(Comparer::shape)
                .distinct()
                .map(Shape::of)
                .reduce(Shape::or)
                .orElseThrow();
    }

    private void compare(Call call) throws IOException, InterruptedException {
        List<String> runs = List.of(call.query().readAll(Compared.class).runs().split(","));
        call.reply(findings.compare(runs, call.reader()));
    }

    private void recalibrate(Call call) throws IOException, InterruptedException {
        FitQuery asked = call.query().readAll(FitQuery.class);
        call.reply(findings.recalibrate(call.id(), asked.through(), asked.terms(), call.reader()));
    }

    private void save(Call call) throws IOException {
        FitRequest fit = call.body(FitRequest.class);
        CalibrateRequest request = new CalibrateRequest(fit.terms(), fit.save(), fit.replace());
        call.reply(lab.findings().calibrate(call.id(), fit.through(), request).value());
    }
}
