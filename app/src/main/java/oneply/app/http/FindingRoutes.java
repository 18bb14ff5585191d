package oneply.app.http;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.findings.Findings;
import oneply.app.kinds.bench.CalibrateRequest;
import oneply.lab.fault.BadInputException;
import oneply.rules.ChessInputException;
import org.jspecify.annotations.Nullable;

/** Comparing and recalibrating stored benchmarks. No route here calls a model. */
record FindingRoutes(Laboratory lab, Findings findings) {
    private static final int USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 200;

    FindingRoutes(Laboratory lab) {
        this(lab, new Findings(lab.runs(), lab.comparisons(), lab.calibrations()));
    }

    List<Route> all() {
        return List.of(
                Route.get("/comparison", this::compare).openToVisitors(),
                Route.get("/comparison/disagreements", this::disagreements).openToVisitors(),
                Route.get("/runs/{id}/recalibration", this::recalibrate).openToVisitors(),
                Route.post("/runs/{id}/recalibration", this::save));
    }

    private void compare(Call call) throws IOException {
        Fields query = call.query();
        List<String> runs = List.of(query.required("runs").split(","));
        query.requireNoOthers();
        call.reply(findings.compare(runs, call.who()));
    }

    private void disagreements(Call call) throws IOException {
        Fields query = call.query();
        String first = query.required("first");
        String second = query.required("second");
        String group = query.text("group");
        int offset = (int) query.within("offset", 0, Integer.MAX_VALUE, 0);
        int limit = (int) query.within("limit", 0, LARGEST_PAGE, USUAL_PAGE);
        query.requireNoOthers();
        call.reply(findings.disagreements(first, second, group, offset, limit, call.who()));
    }

    private void recalibrate(Call call) throws IOException {
        Fields query = call.query();
        Double alpha = decimal(query, "alpha");
        Double risk = decimal(query, "risk");
        Long seed = query.whole("seed");
        query.requireNoOthers();
        call.reply(findings.recalibrate(call.id(), alpha, risk, seed, call.who()));
    }

    private void save(Call call) throws IOException {
        Fields body = call.body();
        CalibrateRequest request = new CalibrateRequest(
                call.id(),
                body.number("alpha"),
                body.number("risk"),
                body.whole("seed"),
                body.required("save"),
                body.flag("replace"));
        body.requireNoOthers();
        call.reply(lab.calibrations().calibrate(request));
    }

    private static @Nullable Double decimal(Fields query, String name) {
        String text = query.text(name);
        try {
            return text == null ? null : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw new BadInputException(name + " must be a number, not " + ChessInputException.quote(text), e);
        }
    }
}
