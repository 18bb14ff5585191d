package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** TypeSafe's System One, which most other servers copy: questions, options and answers are objects keyed by name. */
final class SystemOneCodec implements Codec {
    static final String YES_NO = "noul";

    @Override
    public ObjectNode encode(Request request, @Nullable String modelId) {
        ObjectNode body = Json.object();
        if (modelId != null) {
            body.put("model", modelId);
        }
        return body.put("state", request.state()).set("questions", questions(request, YES_NO));
    }

    /** Vega's questions differ only in what they call a yes/no question. */
    static ObjectNode questions(Request request, String yesNo) {
        ObjectNode questions = Json.object();
        for (Question question : request.questions()) {
            ObjectNode node = questions
                    .putObject(question.name())
                    .put("type", type(question, yesNo))
                    .put("instructions", question.instructions());
            if (question instanceof Question.Choice choice) {
                ObjectNode criteria = node.putObject("criteria");
                choice.options().forEach(option -> criteria.put(option.key(), option.description()));
            } else if (question instanceof Question.Score score) {
                score.levels().forEach(node.putArray("criteria")::add);
            }
        }
        return questions;
    }

    static String type(Question question, String yesNo) {
        return question instanceof Question.Choice ? "choice" : question instanceof Question.Score ? "score" : yesNo;
    }

    @Override
    public List<Answer> answers(Request request, JsonNode reply) throws BadReplyException {
        List<Answer> answers = new ArrayList<>();
        for (Question question : request.questions()) {
            answers.add(
                    LayaBudgets.reportsCut(question, reply)
                            ? new Answer.Refusal("the server cut the question to fit its window")
                            : answer(question, reply));
        }
        return answers;
    }

    static Answer answer(Question question, JsonNode reply) throws BadReplyException {
        JsonNode answer = Distributions.answerNamed(question, reply);
        if (answer.path("type").asText().equals("refusal")) {
            return new Answer.Refusal(HostedModel.REFUSED);
        }
        Distributions.requireType(question, answer, type(question, YES_NO));
        Answer.Given given = question instanceof Question.YesNo
                ? Distributions.yesNo(question, answer, YES_NO)
                : Distributions.of(question, "probabilities", answer.path("probabilities"), answer.path("choice"));
        Map<String, Double> figures = Distributions.figures(
                answer, "confidence", "score", "answer_confidence", "x_jev_confidence", "x_label_mass");
        figures.putAll(Distributions.figures(reply.path("diagnostics").path(question.name()), "label_mass"));
        // laya-serve has a flag of its own when the request sets min_confidence.
        String gate = answer.path("abstention").asText();
        Boolean abstain = (gate.equals("abstained") || gate.equals("passed")) ? gate.equals("abstained") : null;
        return given.withProvider(figures).withAbstain(abstain);
    }

    /** At laya-serve {@code model} is a constant, and {@code routing.model} is the checkpoint that answered. */
    @Override
    public @Nullable String version(JsonNode reply) {
        String routed = LayaBudgets.checkpoint(reply);
        return routed == null ? Codec.super.version(reply) : routed;
    }

    @Override
    public Overhead overhead() {
        return new Overhead(280, 20, 14);
    }
}
