package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;

/** The checks that every format's numbers must pass before they count as an answer. */
final class Distributions {
    private static final double LEAST_TOLERANCE = 0.02;
    /** Rounding to two decimals moves a value by at most this. */
    private static final double ROUNDING = 0.005;

    private Distributions() {}

    static Answer.Given yesNo(Question question, JsonNode yes) throws BadReplyException {
        double p = probability(question, yes);
        // In decimal, so that 0.58 leaves 0.42 and not its neighbour.
        return Answer.Given.mostLikely(
                List.of(BigDecimal.ONE.subtract(BigDecimal.valueOf(p)).doubleValue(), p));
    }

    /** Reads a choice or a score from an object that maps each outcome to its probability, in any order. */
    static Answer.Given of(Question question, JsonNode byOutcome, JsonNode choice) throws BadReplyException {
        List<String> outcomes = question.outcomes();
        List<Double> reported = new ArrayList<>();
        for (String outcome : outcomes) {
            if (!byOutcome.has(outcome)) {
                throw bad(question, "has no probability for " + outcome);
            }
            reported.add(probability(question, byOutcome.path(outcome)));
        }
        if (byOutcome.size() != outcomes.size()) {
            throw bad(question, "has a probability for an option that was not offered");
        }
        double total = reported.stream().mapToDouble(Double::doubleValue).sum();
        if (total == 0 || Math.abs(total - 1) > Math.max(LEAST_TOLERANCE, ROUNDING * outcomes.size()) + 1e-9) {
            throw bad(question, String.format(Locale.ROOT, "has probabilities that total %.4f", total));
        }
        if (!(question instanceof Question.Choice)) {
            return Answer.Given.mostLikely(reported);
        }
        int chosen = choice.isTextual() ? outcomes.indexOf(choice.asText()) : -1;
        if (chosen < 0) {
            throw bad(
                    question, choice.isMissingNode() ? "has no choice" : "chose " + choice + ", which was not offered");
        }
        return Answer.Given.of(chosen, reported);
    }

    /** Those of the named fields that are numbers. */
    static Map<String, Double> figures(JsonNode answer, String... names) {
        Map<String, Double> figures = new LinkedHashMap<>();
        for (String name : names) {
            if (answer.path(name).isNumber()
                    && Double.isFinite(answer.path(name).asDouble())) {
                figures.put(name, answer.path(name).asDouble());
            }
        }
        return figures;
    }

    static JsonNode answerNamed(Question question, JsonNode reply) throws BadReplyException {
        JsonNode answer = reply.path("answers").path(question.name());
        if (!answer.isObject()) {
            throw bad(question, "is missing");
        }
        return answer;
    }

    static void requireType(Question question, JsonNode answer, String type) throws BadReplyException {
        if (!answer.path("type").asText().equals(type)) {
            throw bad(question, "is not of type " + type);
        }
    }

    static BadReplyException bad(Question question, String fault) {
        return new BadReplyException("the answer to '" + question.name() + "' " + fault);
    }

    private static double probability(Question question, JsonNode value) throws BadReplyException {
        if (!value.isNumber() || !(value.asDouble() >= 0 && value.asDouble() <= 1)) {
            throw bad(question, value.isMissingNode() ? "has no probability" : "has " + value + " for a probability");
        }
        // Adding zero turns -0.0 into 0.0.
        return value.asDouble() + 0.0;
    }
}
