package oneply.inference.vega;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Softmax;
import oneply.lab.decision.Answer;

/** The engine's own calibration, and each adapter's with the gate at which it takes over. */
record Calibrations(Calibration base, List<Calibration> ofAdapters, List<Double> gateThresholds) {

    static Calibrations read(Config base, List<Adapter> adapters) {
        String risk = base.get("default_risk").text("0.1");
        return new Calibrations(
                Calibration.read(base, risk),
                adapters.stream()
                        .map(adapter -> Calibration.read(adapter.config().get("calibration"), risk))
                        .toList(),
                adapters.stream()
                        .map(adapter -> adapter.config().get("gate_threshold").number(0.5))
                        .toList());
    }

    /** The answer under the calibration of the most open adapter that reaches its threshold, else under the base. */
    Answer.Given answer(Thermostat.Rest rest, List<Double> gates, QuestionType type, double alpha) {
        OptionalInt routed = IntStream.range(0, gates.size())
                .filter(i -> gates.get(i) >= gateThresholds.get(i))
                .reduce((best, i) -> gates.get(i) > gates.get(best) ? i : best);
        Calibration calibration = routed.isPresent() ? ofAdapters.get(routed.getAsInt()) : base;
        Answer.Given answer = calibration.answer(rest, type, alpha);

        Map<String, Double> figures = new TreeMap<>();
        figures.put("confidence", answer.confidence());
        figures.put("energy", -Collections.max(rest.logits()));
        figures.put("settle_steps", (double) rest.steps());
        figures.put("unbound", rest.nearest() > calibration.unboundAbove() ? 1.0 : 0.0);
        if (type == QuestionType.SCORE) {
            figures.put("expected_score", Softmax.meanLevel(answer));
        }
        if (!gates.isEmpty()) {
            figures.put("gate", Collections.max(gates));
        }
        routed.ifPresent(index -> figures.put("adapter", (double) index));
        return answer.withProvider(figures);
    }
}
