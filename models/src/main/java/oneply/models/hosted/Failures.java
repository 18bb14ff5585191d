package oneply.models.hosted;

import static oneply.lab.decision.CallFailure.Kind.PERMANENT;
import static oneply.lab.decision.CallFailure.Kind.RATE_LIMITED;
import static oneply.lab.decision.CallFailure.Kind.TRANSIENT;

import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import oneply.download.RetryAfter;
import oneply.lab.decision.CallFailure;
import oneply.lab.fault.NotReadyException;

/** Decides what an HTTP error means: whether to try again, whether it may be billed, and what the user can do. */
record Failures(Endpoint endpoint, Scrubber scrubber, Clock clock) {
    /** OpenAI reports an empty account with the status of a rate limit. */
    private static final Set<String> BILLING = Set.of(
            "billing_error",
            "insufficient_quota",
            "credit_balance_exhausted",
            "organization_spend_limit_exceeded",
            "project_spend_limit_exceeded",
            "organization_usage_limit_exceeded");

    private static final Set<String> TOO_LONG =
            Set.of("max_tokens_exceeded", "context_length_exceeded", "exceed_context_size_error");

    /** OpenRouter's 402 for calls in flight that together could pass the balance. It ends when they do. */
    private static final String IN_FLIGHT_BUDGET = "openrouter_in_flight_budget";

    static CallFailure oneQuestionOnly() {
        return ofEveryRequest(new CallFailure(
                PERMANENT, "A chat server takes one question in a call. Use --questions separate.", false, null));
    }

    /** Asking until the answer is valid would cost money and give the model chances that others do not get. */
    CallFailure of(BadReplyException bad) {
        String remedy = bad.remedy();
        CallFailure failure = new CallFailure(
                bad.unlucky() ? TRANSIENT : PERMANENT,
                "The reply cannot be used: " + scrubber.quote(String.valueOf(bad.getMessage())) + ". "
                        + (remedy != null
                                ? remedy
                                : "Check the model's id, and that its server speaks the "
                                        + endpoint.format().title() + " format."),
                true,
                null);
        return remedy == null ? failure : ofEveryRequest(failure);
    }

    CallFailure of(HttpReply response, ErrorBody error) {
        int status = response.statusCode();
        if (status == 402 && error.codes().contains(IN_FLIGHT_BUDGET)) {
            return new CallFailure(
                    RATE_LIMITED,
                    describe(
                            "The calls in flight could cost more than the account allows at once",
                            status,
                            error,
                            "Lower --concurrency, or add credit."),
                    false,
                    RetryAfter.of(response.headers(), clock).orElse(null));
        }
        if (status == 402 || error.codes().stream().anyMatch(BILLING::contains)) {
            return notReady(
                    "The account is out of credit or over its spending limit",
                    status,
                    error,
                    "Add credit or raise the limit.");
        }
        if (status == 401) {
            // The message of a 401 tends to quote both ends of the key.
            return notReady(
                    endpoint.keyVariable() == null ? "The server wants a key" : "The key was rejected",
                    status,
                    new ErrorBody(error.codes(), ""),
                    keyRemedy());
        }
        if (status == 500 && error.mentions("too large to process")) {
            return notReady(
                    "The question is longer than the server's batch",
                    status,
                    error,
                    "Start llama-server with -b 4096 -ub 4096.");
        }
        if (status == 429 || status == 408 || status == 409 || (status >= 500 && status != 501)) {
            return retryable(response, error);
        }
        if (status == 403) {
            return notReady(
                    "Access was denied", status, error, keyRemedy() + " Check too that you may use this model.");
        }
        if (status / 100 == 3) {
            return notReady(
                    "The server redirected the call",
                    status,
                    error,
                    "Only a 307 or 308 within the same scheme, host and port is followed. Declare the final address.");
        }
        if (status == 404 && endpoint.format() == Format.SYSTEM_ONE && error.mentions("file not found")) {
            return notReady(
                    "The server has no such route",
                    status,
                    error,
                    "Check the model's address. If that is right, this build of llama.cpp is too old to serve decision"
                            + " models: update it. A plain chat model needs `--format chat`.");
        }
        if (status == 404 || status == 405) {
            return notReady(
                    "The server has no such route or model", status, error, "Check the model's address and id.");
        }
        if (status == 501) {
            return notReady(
                    "The server cannot make decisions with this model",
                    status,
                    error,
                    "Load a model that it supports. A plain chat model needs `--format chat`.");
        }
        if (error.codes().stream().anyMatch(TOO_LONG::contains)
                || error.mentions("token limit")
                || error.mentions("context length")) {
            return permanent(
                    "The request is too long for the model",
                    status,
                    error,
                    "Declare the model's window, or offer fewer options.");
        }
        if (endpoint.format() == Format.CHAT) {
            return error.mentions("logprobs")
                    ? notReady(
                            "The server will not list that many logprobs, or any",
                            status,
                            error,
                            "Declare the model with a lower --top-logprobs, or use one that gives logprobs.")
                    : permanent(
                            "The server rejected the request",
                            status,
                            error,
                            "Check the model's id. To leave out a field that the server does not take, set it to null"
                                    + " in \"extra\".");
        }
        return permanent(
                "The server rejected the request", status, error, "Check the model's format, id and option limit.");
    }

    private CallFailure retryable(HttpReply response, ErrorBody error) {
        int status = response.statusCode();
        Duration pause = RetryAfter.of(response.headers(), clock).orElse(null);
        boolean busy = status == 429 || ((status == 503 || status == 529) && pause != null);
        boolean hopeless =
                response.headers().firstValue("X-Should-Retry").orElse("").equals("false");
        String message = busy
                ? describe("The server is limiting the rate of calls", status, error, "Lower --concurrency, or wait.")
                : describe("The server failed", status, error, "Try again later.");
        return new CallFailure(hopeless ? PERMANENT : busy ? RATE_LIMITED : TRANSIENT, message, status != 429, pause);
    }

    private String keyRemedy() {
        return endpoint.keyVariable() == null
                ? "No key was sent. To send one, declare the variable that holds it with --key-env."
                : "Check " + endpoint.keyVariable() + ".";
    }

    /** The account or the address is at fault, so every other request would fail in the same way. */
    private CallFailure notReady(String cause, int status, ErrorBody error, String remedy) {
        return ofEveryRequest(permanent(cause, status, error, remedy));
    }

    private static CallFailure ofEveryRequest(CallFailure failure) {
        failure.initCause(new NotReadyException(String.valueOf(failure.getMessage())));
        return failure;
    }

    private CallFailure permanent(String cause, int status, ErrorBody error, String remedy) {
        return new CallFailure(PERMANENT, describe(cause, status, error, remedy), false, null);
    }

    private String describe(String cause, int status, ErrorBody error, String remedy) {
        String said = scrubber.quote(
                String.join(" ", error.codes()) + (error.message().isBlank() ? "" : " \"" + error.message() + "\""));
        return cause + " (HTTP " + status + (said.isEmpty() ? "" : ", " + said) + "). " + remedy;
    }
}
