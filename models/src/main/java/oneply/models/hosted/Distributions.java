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

    static Answer.Given yesNo(Question question, JsonNode answer, String field) throws BadReplyException {
        if (!answer.has(field)) {
            throw bad(question, "has no \"" + field + "\", the probability of yes");
        }
        double p = probability(question, answer.path(field), field);
        // In decimal, so that 0.58 leaves 0.42 and not its neighbour.
        return Answer.Given.mostLikely(
                List.of(BigDecimal.ONE.subtract(BigDecimal.valueOf(p)).doubleValue(), p));
    }

    /** Reads a choice or a score from an object that maps each outcome to its probability, in any order. */
    static Answer.Given of(Question question, String field, JsonNode byOutcome, JsonNode choice)
            throws BadReplyException {
        List<String> outcomes = question.outcomes();
        if (!byOutcome.isObject()) {
            throw bad(question, "needs \"" + field + "\", an object with a number for each of " + Json.tree(outcomes));
        }
        String where = " in \"" + field + "\"";
        List<Double> reported = new ArrayList<>();
        for (String outcome : outcomes) {
            if (!byOutcome.has(outcome)) {
                throw bad(question, "has no probability for \"" + outcome + "\"" + where);
            }
            reported.add(probability(question, byOutcome.path(outcome), field));
        }
        if (byOutcome.size() != outcomes.size()) {
            throw bad(question, "has a probability" + where + " for an option that was not offered");
        }
        double total = reported.stream().mapToDouble(Double::doubleValue).sum();
        if (total == 0 || Math.abs(total - 1) > Math.max(LEAST_TOLERANCE, ROUNDING * outcomes.size()) + 1e-9) {
            throw bad(question, String.format(Locale.ROOT, "has numbers%s that total %.4f, not 1", where, total));
        }
        if (!(question instanceof Question.Choice)) {
            return Answer.Given.mostLikely(reported);
        }
        int chosen = choice.isTextual() ? outcomes.indexOf(choice.asText()) : -1;
        if (chosen < 0) {
            throw bad(
                    question,
                    choice.isMissingNode()
                            ? "has no \"choice\", the key of the option that it picks"
                            : "has " + choice + " for its \"choice\", which was not offered");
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
            throw bad(question, "is missing: it belongs in the object \"answers\", under \"" + question.name() + "\"");
        }
        return answer;
    }

    static void requireType(Question question, JsonNode answer, String type) throws BadReplyException {
        if (!answer.path("type").asText().equals(type)) {
            throw bad(question, "needs \"type\": \"" + type + "\"");
        }
    }

    static BadReplyException bad(Question question, String fault) {
        return new BadReplyException("the answer to '" + question.name() + "' " + fault);
    }

    private static double probability(Question question, JsonNode value, String field) throws BadReplyException {
        if (!value.isNumber() || !(value.asDouble() >= 0 && value.asDouble() <= 1)) {
            throw bad(
                    question,
                    "has " + (value.isMissingNode() ? "nothing" : value) + " for a probability in \"" + field
                            + "\", where a number from 0 to 1 belongs");
        }
        // Adding zero turns -0.0 into 0.0.
        return value.asDouble() + 0.0;
    }
}
