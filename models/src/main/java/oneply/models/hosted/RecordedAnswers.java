package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Unlisted;
import oneply.lab.fault.BadInputException;

/** Answers in a file: System One's reply shape, with further fields for what other models say beyond it. */
public final class RecordedAnswers {
    private static final String SET = "prediction_set";
    private static final String ABSTAIN = "abstain";

    /** The outcome that a model picked where the shape leaves that to the most likely one, as on a tie. */
    private static final String PICKED = "x_choice";

    private RecordedAnswers() {}

    /**
     * One question's answer among a row's {@code answers}, checked as a server's is.
     *
     * @throws BadInputException with a clause that says what is wrong
     */
    public static Answer read(Question question, JsonNode answers) {
        try {
            Answer answer = SystemOneCodec.answer(question, Json.object().set("answers", answers));
            return answer instanceof Answer.Given given
                    ? extended(question, given, answers.path(question.name()))
                    : answer;
        } catch (BadReplyException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    /** What {@link #read} reads back with the same scores. */
    public static ObjectNode write(Question question, Answer answer) {
        if (!(answer instanceof Answer.Given given)) {
            return Json.object().put("type", "refusal");
        }
        List<String> outcomes = question.outcomes();
        List<Double> probabilities = given.probabilities();
        ObjectNode node = Json.object().put("type", SystemOneCodec.type(question, SystemOneCodec.YES_NO));
        if (question instanceof Question.Choice) {
            node.put("choice", outcomes.get(given.choice()));
        } else if (given.choice() != probabilities.indexOf(given.confidence())) {
            node.put(PICKED, outcomes.get(given.choice()));
        }
        if (question instanceof Question.YesNo) {
            node.put(SystemOneCodec.YES_NO, probabilities.get(Question.YesNo.YES));
        } else {
            ObjectNode byOutcome = node.putObject("probabilities");
            IntStream.range(0, outcomes.size()).forEach(i -> byOutcome.put(outcomes.get(i), probabilities.get(i)));
        }
        if (given.predictionSet() != null) {
            List<String> members = VegaCodec.members(question);
            node.set(
                    SET,
                    Json.tree(given.predictionSet().stream().map(members::get).toList()));
        }
        if (given.abstain() != null) {
            node.put(ABSTAIN, given.abstain());
        }
        new TreeMap<>(given.provider()).forEach(node::put);
        return node;
    }

    private static Answer extended(Question question, Answer.Given given, JsonNode node) throws BadReplyException {
        int choice = node.hasNonNull(PICKED)
                ? question.outcomes().indexOf(node.path(PICKED).asText())
                : given.choice();
        if (choice < 0) {
            throw Distributions.bad(
                    question, "has an \"" + PICKED + "\" that is none of " + Json.tree(question.outcomes()));
        } else if (node.hasNonNull(ABSTAIN) && !node.path(ABSTAIN).isBoolean()) {
            throw Distributions.bad(question, "needs true or false for \"" + ABSTAIN + "\"");
        }
        Map<String, Double> figures = new LinkedHashMap<>(given.provider());
        figures.putAll(Distributions.figures(node, "label_mass", Unlisted.COUNT, Unlisted.BOUND));
        return new Answer.Given(
                choice,
                given.probabilities(),
                given.raw(),
                null,
                VegaCodec.predictionSet(question, node.path(SET)),
                node.hasNonNull(ABSTAIN) ? Boolean.valueOf(node.path(ABSTAIN).asBoolean()) : given.abstain(),
                figures,
                null);
    }
}
