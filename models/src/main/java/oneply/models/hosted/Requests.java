package oneply.models.hosted;

import com.fasterxml.jackson.databind.node.ObjectNode;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Request;

/** What one model is sent for a request. It needs no key, so a dry run shows the very bytes of a real one. */
record Requests(ModelDeclaration declaration, Endpoint endpoint) {

    /** The request with the option keys that the server sees and answers by. */
    Request asSent(Request request) {
        return endpoint.has(Quirk.CASELESS_OPTIONS) ? CaselessOptions.distinct(request) : request;
    }

    ObjectNode body(Request sent) {
        ObjectNode body = endpoint.format().codec().encode(sent, endpoint.modelId());
        if (endpoint.has(Quirk.LAYA_BUDGETS)) {
            LayaBudgets.widen(body, sent);
        }
        endpoint.extra().forEach((field, value) -> body.putIfAbsent(field, Json.tree(value)));
        return body;
    }

    Forecast forecast(Request request) {
        Request sent = asSent(request);
        return endpoint.format().codec().forecast(sent, body(sent));
    }

    /** Without the server's tokenizer, only a byte for each token is sure to be enough. */
    boolean fits(Request request) {
        if (!endpoint.format().codec().fits(request)) {
            return false;
        }
        Integer window = declaration.windowTokens();
        long longest =
                request.questions().stream().mapToLong(Overhead::bytes).max().orElse(0);
        // A chat model's window also holds its template and the reply.
        long tokens = endpoint.format() == Format.CHAT
                ? forecast(request).mostInputTokens()
                : Overhead.bytes(request.state()) + longest;
        return (window == null || tokens <= window) && (!endpoint.has(Quirk.LAYA_BUDGETS) || LayaBudgets.fits(request));
    }
}
