package oneply.models.hosted;

import static oneply.lab.decision.CallFailure.Kind.PERMANENT;
import static oneply.lab.decision.CallFailure.Kind.RATE_LIMITED;
import static oneply.lab.decision.CallFailure.Kind.TRANSIENT;

import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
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

    CallFailure of(HttpResponse<String> response, ErrorBody error) {
        int status = response.statusCode();
        if (status == 402 || error.codes().stream().anyMatch(BILLING::contains)) {
            return notReady(
                    "The account is out of credit or over its spending limit",
                    status,
                    error,
                    "Add credit or raise the limit.");
        }
        if (status == 401) {
            // The message of a 401 tends to quote both ends of the key.
            return notReady("The key was rejected", status, new ErrorBody(error.codes(), ""), keyRemedy());
        }
        if (status == 429 || status == 408 || status == 409 || (status >= 500 && status != 501)) {
            return retryable(response, error);
        }
        if (status == 403) {
            return notReady(
                    "Access was denied", status, error, keyRemedy() + " Check that the account may use this model.");
        }
        if (status / 100 == 3) {
            return notReady(
                    "The server redirected the call",
                    status,
                    error,
                    "Only a 307 or 308 within the same scheme, host and port is followed. Declare the final address.");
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
                    "Load a model that it supports.");
        }
        if (error.codes().contains("max_tokens_exceeded") || error.mentions("token limit")) {
            return permanent(
                    "The request is too long for the model",
                    status,
                    error,
                    "Declare the model's window, or offer fewer options.");
        }
        return permanent(
                "The server rejected the request", status, error, "Check the model's format, id and option limit.");
    }

    private CallFailure retryable(HttpResponse<String> response, ErrorBody error) {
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
                ? "This model sends none: name the variable that holds it, with --key-env."
                : "Check " + endpoint.keyVariable() + ".";
    }

    /** The account or the address is at fault, so every other request would fail in the same way. */
    private CallFailure notReady(String cause, int status, ErrorBody error, String remedy) {
        CallFailure failure = permanent(cause, status, error, remedy);
        failure.initCause(new NotReadyException(cause));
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
