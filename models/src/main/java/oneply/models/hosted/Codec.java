package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** Translates between the laboratory's questions and one wire format. */
interface Codec {
    ObjectNode encode(Request request, @Nullable String modelId);

    /** One checked answer for each question, in the request's order. */
    List<Answer> answers(Request request, JsonNode reply) throws BadReplyException;

    Overhead overhead();

    /** Whether the format can put the request at all. */
    default boolean fits(Request request) {
        return true;
    }

    default Forecast forecast(Request request, ObjectNode body) {
        return overhead().forecast(request, body.toString());
    }

    default @Nullable String version(JsonNode reply) {
        return Json.text(reply.path("model"));
    }

    default Reply.Usage usage(JsonNode reply) {
        JsonNode usage = reply.path("usage");
        return new Reply.Usage(
                Json.count(usage.path(usage.has("inputTokens") ? "inputTokens" : "input_tokens")),
                Json.count(usage.path(usage.has("outputTokens") ? "outputTokens" : "output_tokens")),
                null);
    }
}
