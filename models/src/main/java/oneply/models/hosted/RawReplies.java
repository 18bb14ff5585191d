package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;

/** Reads a stored exchange again, without knowing the server that it was with. */
public final class RawReplies {
    private RawReplies() {}

    /** Empty unless the exchange asks exactly this request in a known format, and holds a valid reply to it. */
    public static Optional<Reply> read(Request request, Reply.Exchange exchange) {
        JsonNode asked = Json.read(exchange.request()).orElseGet(Json::object);
        for (Format format : Format.values()) {
            if (!format.codec().fits(request)
                    || (format == Format.CHAT && request.questions().size() != 1)) {
                continue;
            }
            for (Request sent : List.of(request, CaselessOptions.distinct(request))) {
                // As text, since the order of the options is part of the question.
                if (format.codec().encode(sent, null).remove(List.of("model")).properties().stream()
                        .allMatch(field -> field.getValue()
                                .toString()
                                .equals(asked.path(field.getKey()).toString()))) {
                    // Two formats may word one request alike.
                    Optional<Reply> reply = decode(format.codec(), sent, exchange);
                    if (reply.isPresent()) {
                        return reply;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Reply> decode(Codec codec, Request sent, Reply.Exchange exchange) {
        JsonNode reply = Json.read(exchange.reply()).map(Json::unwrapped).orElseGet(Json::object);
        try {
            return Optional.of(new Reply(codec.answers(sent, reply), null, codec.usage(reply), exchange));
        } catch (BadReplyException e) {
            List<Answer> refusals =
                    Collections.nCopies(sent.questions().size(), new Answer.Refusal(HostedModel.REFUSED));
            return ErrorBody.of(exchange.reply()).mentions("refused to answer")
                    ? Optional.of(new Reply(refusals, null, Reply.Usage.UNKNOWN, exchange))
                    : Optional.empty();
        }
    }
}
