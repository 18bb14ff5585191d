package oneply.models.testing;

import static oneply.lab.decision.CallFailure.Kind.PERMANENT;
import static oneply.lab.decision.CallFailure.Kind.RATE_LIMITED;
import static oneply.lab.decision.CallFailure.Kind.TRANSIENT;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.function.Supplier;
import oneply.lab.decision.CallFailure;

/** Every error that the vendors are known to send, with what a client should do about it. */
public enum ErrorReply implements Behaviour {
    OPENAI_ONE_CHOICE(400, openai("invalid_request_error", "array_below_min_length", "too few choices"), PERMANENT),
    OPENAI_TOO_MANY(400, openai("invalid_request_error", "array_above_max_length", "too many choices"), PERMANENT),
    OPENAI_TOO_LONG(400, openai("invalid_request_error", null, "over the token limit"), PERMANENT),
    OPENAI_BAD_KEY(401, openai("invalid_request_error", "invalid_api_key", "wrong key"), PERMANENT),
    OPENAI_NOT_ENABLED(403, openai("invalid_request_error", null, "not enabled"), PERMANENT),
    OPENAI_NO_MODEL(404, openai("invalid_request_error", "model_not_found", "no such model"), PERMANENT),
    OPENAI_RATE(429, openai("requests", "rate_limit_exceeded", "too fast"), RATE_LIMITED),
    OPENAI_SLOW_DOWN(429, openai("requests", "slow_down", "too fast"), RATE_LIMITED),
    OPENAI_QUOTA_TYPE(429, openai("insufficient_quota", null, "no money"), PERMANENT),
    OPENAI_QUOTA_CODE(429, openai("billing", "insufficient_quota", "no money"), PERMANENT),
    OPENAI_CREDIT(429, openai("billing", "credit_balance_exhausted", "no money"), PERMANENT),
    OPENAI_ORGANIZATION_SPEND(429, openai("billing", "organization_spend_limit_exceeded", "no money"), PERMANENT),
    OPENAI_PROJECT_SPEND(429, openai("billing", "project_spend_limit_exceeded", "no money"), PERMANENT),
    OPENAI_ORGANIZATION_USAGE(429, openai("billing", "organization_usage_limit_exceeded", "no money"), PERMANENT),
    OPENAI_FAULT(500, openai("server_error", null, "fault"), TRANSIENT),
    OPENAI_OVERLOADED(503, openai("server_error", "server_is_overloaded", "load"), TRANSIENT),
    TYPESAFE_TOO_MANY(400, "{\"detail\": \"too many or too few options\"}", PERMANENT),
    TYPESAFE_USAGE(400, typesafe("api_usage_error"), PERMANENT),
    TYPESAFE_TOO_LONG(400, "{\"detail\": {\"error_type\": \"max_tokens_exceeded\"}}", PERMANENT),
    TYPESAFE_BAD_KEY(401, typesafe("authentication_error"), PERMANENT),
    TYPESAFE_BILLING(402, typesafe("billing_error"), PERMANENT),
    TYPESAFE_NO_KEY(403, "{\"detail\": \"no key\"}", PERMANENT),
    TYPESAFE_SCHEMA(
            422,
            "{\"detail\": [{\"loc\": [\"body\", \"state\"], \"msg\": \"required\", \"type\": \"missing\"}]}",
            PERMANENT),
    TYPESAFE_RATE(429, "{\"detail\": \"too fast\"}", RATE_LIMITED),
    TYPESAFE_OVERLOADED(529, "{\"detail\": \"load\"}", TRANSIENT),
    OPENROUTER_IN_FLIGHT(
            402,
            "{\"error\": {\"code\": 402, \"metadata\": {\"limit_source\": \"openrouter_in_flight_budget\"}}}",
            RATE_LIMITED),
    OPENROUTER_NO_CREDIT(402, "{\"error\": {\"code\": 402, \"message\": \"no credit\"}}", PERMANENT),
    LLAMA_CPP_SMALL_BATCH(500, openai("server_error", null, "input (600 tokens) is too large to process"), PERMANENT),
    LLAMA_CPP_NO_ROUTE(404, openai("not_found_error", null, "File Not Found"), PERMANENT),
    LLAMA_CPP_TOO_LONG(400, openai("exceed_context_size_error", null, "no room"), PERMANENT),
    CLOUDFLARE_REJECTED(
            400, "{\"success\": false, \"errors\": [{\"code\": 5006, \"message\": \"bad input\"}]}", PERMANENT),
    REQUEST_TIMEOUT(408, "", TRANSIENT),
    CONFLICT(409, "", TRANSIENT),
    TOO_LARGE(413, "{\"detail\": \"over a limit\"}", PERMANENT),
    NO_DECISION_MODEL(501, "{\"error\": \"not a decision model\"}", PERMANENT),
    HTML_502(502, "<html><body><h1>502 Bad Gateway</h1></body></html>", TRANSIENT),
    HTML_200(200, "<html><body>Sign in to this network</body></html>", TRANSIENT);

    private final int status;
    private final String body;
    private final CallFailure.Kind kind;

    ErrorReply(int status, String body, CallFailure.Kind kind) {
        this.status = status;
        this.body = body;
        this.kind = kind;
    }

    public CallFailure.Kind kind() {
        return kind;
    }

    @Override
    public void respond(HttpExchange exchange, Supplier<ObjectNode> reply) throws IOException, InterruptedException {
        Behaviour.status(status, body).respond(exchange, reply);
    }

    private static String openai(String type, String code, String message) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        body.putObject("error")
                .put("message", message)
                .put("type", type)
                .putNull("param")
                .put("code", code);
        return body.toString();
    }

    private static String typesafe(String type) {
        return "{\"detail\": {\"error_type\": \"" + type + "\", \"message\": \"no\"}}";
    }
}
