package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** Vega's {@code /v1/decide}: System One's questions, and answers with a prediction set and an abstain flag. */
final class VegaCodec implements Codec {
    private static final String YES_NO = "boolean";

    @Override
    public ObjectNode encode(Request request, @Nullable String modelId) {
        // The server looks alpha up as a string in its calibration table: "0.1", never "0.10".
        String alpha = BigDecimal.valueOf(request.alpha()).stripTrailingZeros().toPlainString();
        return Json.object()
                .put("state", request.state())
                .put("alpha", alpha)
                .set("questions", SystemOneCodec.questions(request, YES_NO));
    }

    @Override
    public List<Answer> answers(Request request, JsonNode reply) throws BadReplyException {
        List<Answer> answers = new ArrayList<>();
        for (Question question : request.questions()) {
            JsonNode answer = Distributions.answerNamed(question, reply);
            Answer.Given given = question instanceof Question.YesNo
                    ? Distributions.yesNo(question, answer, YES_NO)
                    : Distributions.of(question, "probs", answer.path("probs"), answer.path("choice"));
            if (!answer.path("abstain").isBoolean()) {
                throw Distributions.bad(question, "needs \"abstain\": true or false");
            }
            answers.add(given.withAbstain(answer.path("abstain").asBoolean())
                    .withPredictionSet(predictionSet(question, answer.path("prediction_set")))
                    .withProvider(
                            Distributions.figures(answer, "confidence", "expected_score", "energy", "settle_steps")));
        }
        return answers;
    }

    /** Members are option keys, level numbers or booleans. There is no set for an alpha that the table lacks. */
    static @Nullable List<Integer> predictionSet(Question question, JsonNode set) throws BadReplyException {
        if (set.isNull() || set.isMissingNode()) {
            return null;
        }
        if (!set.isArray()) {
            throw Distributions.bad(question, "has a \"prediction_set\" that is not a list");
        }
        List<String> outcomes = members(question);
        SortedSet<Integer> members = new TreeSet<>();
        for (JsonNode member : set) {
            members.add(outcomes.indexOf(member.asText()));
        }
        if (members.contains(-1)) {
            throw Distributions.bad(question, "has an option in its \"prediction_set\" that was not offered");
        }
        return List.copyOf(members);
    }

    /** How a prediction set spells each outcome. */
    static List<String> members(Question question) {
        return question instanceof Question.YesNo ? List.of("false", "true") : question.outcomes();
    }

    /** The reply names no model. Its audit block holds what decides the answers. */
    @Override
    public @Nullable String version(JsonNode reply) {
        StringJoiner version = new StringJoiner(" ");
        for (String field : List.of("reader", "vegaml", "engine_sha256", "calibration_version")) {
            String value = reply.path("audit").path(field).asText("");
            if (!value.isEmpty()) {
                version.add(field + "=" + (field.equals("reader") ? ModelNames.withoutPath(value) : value));
            }
        }
        return version.length() == 0 ? null : version.toString();
    }

    @Override
    public Reply.Usage usage(JsonNode reply) {
        return new Reply.Usage(Json.count(reply.path("n_tokens")), 0L, null);
    }

    @Override
    public Overhead overhead() {
        return new Overhead(20, 20, 4);
    }
}
