package oneply.app.http;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.server.live.CachedFindings;

/** Comparing and recalibrating stored runs. No route here calls a model. */
record FindingRoutes(Laboratory lab, CachedFindings findings) {
    List<Route> all() {
        return List.of(
                Route.get("/comparison", this::compare).openToVisitors(),
                Route.get("/runs/{id}/recalibration", this::recalibrate).openToVisitors(),
                Route.post("/runs/{id}/recalibration", this::save));
    }

    private void compare(Call call) throws IOException {
        Fields query = call.query();
        List<String> runs = List.of(query.required("runs").split(","));
        query.requireNoOthers();
        call.reply(findings.compare(runs, call.who()));
    }

    private void recalibrate(Call call) throws IOException {
        Fields query = call.query();
        CalibrationTerms terms = query.read(CalibrationTerms.class);
        query.requireNoOthers();
        call.reply(findings.recalibrate(call.id(), terms, call.who()));
    }

    private void save(Call call) throws IOException {
        Fields body = call.body();
        CalibrateRequest request = body.read(CalibrateRequest.class);
        var unused = body.required("save");
        body.requireNoOthers();
        call.reply(lab.findings().calibrate(call.id(), request).value());
    }
}
