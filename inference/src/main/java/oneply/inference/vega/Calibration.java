package oneply.inference.vega;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Softmax;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the particle's rest into probabilities, a prediction set and an abstain flag.
 *
 * @param coefficients by type, the weights of the five terms of the temperature's logarithm
 * @param setThresholds by the makers' word for a type, and by alpha as text
 */
record Calibration(
        List<List<Double>> coefficients,
        Map<String, Map<String, Double>> setThresholds,
        double abstainBelow,
        double unboundAbove) {
    private static final int TERMS = 5;
    private static final double COLDEST = 0.2;
    private static final double HOTTEST = 20;

    static Calibration read(Config block, String risk) {
        List<List<Double>> coefficients = block.get("theta").present()
                ? block.get("theta").items(3).stream()
                        .map(row ->
                                row.items(TERMS).stream().map(Config::number).toList())
                        .toList()
                : Collections.nCopies(3, Collections.nCopies(TERMS, 0.0));
        return new Calibration(
                coefficients,
                setThresholds(block.get("conformal")),
                block.get("abstain_threshold").get(risk).number(0),
                block.get("unbound_threshold").number(Double.POSITIVE_INFINITY));
    }

    Answer.Given answer(Thermostat.Rest rest, QuestionType type, double alpha) {
        Answer.Given answer = Softmax.answer(rest.logits(), temperature(rest, type));
        return answer.withPredictionSet(predictionSet(answer, type, alpha))
                .withAbstain(answer.confidence() < abstainBelow);
    }

    private double temperature(Thermostat.Rest rest, QuestionType type) {
        double[] terms = {
            1,
            Math.log1p(rest.kinetic()),
            Math.log1p(rest.nearest()),
            (double) rest.steps() / rest.mostSteps(),
            Math.log(Math.max(2, rest.logits().size()))
        };
        List<Double> weights = coefficients.get(type.ordinal());
        double temperature = Math.exp(IntStream.range(0, TERMS)
                .mapToDouble(i -> weights.get(i) * terms[i])
                .sum());
        return Math.max(COLDEST, Math.min(HOTTEST, temperature));
    }

    /** There is no set for an alpha that was not fitted. */
    private @Nullable List<Integer> predictionSet(Answer.Given answer, QuestionType type, double alpha) {
        Double threshold = setThresholds
                .getOrDefault(type.word(VegaLayout.YES_NO), Map.of())
                .get(BigDecimal.valueOf(alpha).stripTrailingZeros().toPlainString());
        if (threshold == null) {
            return null;
        }
        return IntStream.range(0, answer.probabilities().size())
                .filter(i -> i == answer.choice() || answer.probabilities().get(i) >= Math.max(1 - threshold, 1e-12))
                .boxed()
                .toList();
    }

    /** Older files have another word for one type. A single unknown word stands for a single missing one. */
    private static Map<String, Map<String, Double>> setThresholds(Config table) {
        List<String> known = Arrays.stream(QuestionType.values())
                .map(type -> type.word(VegaLayout.YES_NO))
                .toList();
        List<String> unknown =
                table.names().stream().filter(word -> !known.contains(word)).toList();
        List<String> missing =
                known.stream().filter(word -> !table.names().contains(word)).toList();
        boolean renamed = unknown.size() == 1 && missing.size() == 1;
        Map<String, Map<String, Double>> thresholds = new HashMap<>();
        for (String word : known) {
            Config byAlpha = table.get(renamed && missing.contains(word) ? unknown.get(0) : word);
            thresholds.put(
                    word,
                    byAlpha.names().stream()
                            .collect(Collectors.toMap(
                                    alpha -> alpha, alpha -> byAlpha.get(alpha).number())));
        }
        return thresholds;
    }
}
