package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** OpenAI Decisions: questions, options and answers are arrays, and any one question may be refused. */
final class DecisionsCodec implements Codec {
    private static final String YES_NO = "predicate";

    @Override
    public ObjectNode encode(Request request, @Nullable String modelId) {
        ObjectNode body = Json.object().put("model", modelId).put("input", request.state());
        ArrayNode questions = body.putArray("questions");
        for (Question question : request.questions()) {
            ObjectNode node = questions
                    .addObject()
                    .put("type", SystemOneCodec.type(question, YES_NO))
                    .put("name", question.name())
                    .put("instructions", question.instructions());
            if (question instanceof Question.Choice choice) {
                ArrayNode choices = node.putArray("choices");
                choice.options()
                        .forEach(o -> choices.addObject().put("value", o.key()).put("description", o.description()));
            } else if (question instanceof Question.Score score) {
                ArrayNode levels = node.putArray("levels");
                score.levels().forEach(level -> levels.addObject().put("label", level));
            }
        }
        return body;
    }

    @Override
    public List<Answer> answers(Request request, JsonNode reply) throws BadReplyException {
        JsonNode given = reply.path("answers");
        if (!given.isArray() || given.size() != request.questions().size()) {
            throw new BadReplyException("its \"answers\" do not list one answer for each question");
        }
        List<Answer> answers = new ArrayList<>();
        for (Question question : request.questions()) {
            answers.add(answer(question, given.path(answers.size())));
        }
        return answers;
    }

    private static Answer answer(Question question, JsonNode answer) throws BadReplyException {
        if (answer.hasNonNull("name") && !answer.path("name").asText().equals(question.name())) {
            throw Distributions.bad(question, "bears the \"name\" of another question");
        }
        if (answer.path("type").asText().equals("refusal")) {
            return new Answer.Refusal(HostedModel.REFUSED);
        }
        Distributions.requireType(question, answer, SystemOneCodec.type(question, YES_NO));
        if (question instanceof Question.YesNo) {
            return Distributions.yesNo(question, answer, "probability");
        }
        ObjectNode byOutcome = Json.object();
        for (JsonNode entry : answer.path("probabilities")) {
            if (byOutcome.replace(entry.path("value").asText(), entry.path("probability")) != null) {
                throw Distributions.bad(question, "lists a \"value\" twice in \"probabilities\"");
            }
        }
        return Distributions.of(question, "probabilities", byOutcome, answer.path("choice"))
                .withProvider(Distributions.figures(answer, "confidence", "score"));
    }

    @Override
    public Overhead overhead() {
        return new Overhead(20, 140, 8);
    }
}
