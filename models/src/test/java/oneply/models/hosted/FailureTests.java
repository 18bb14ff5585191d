package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import oneply.download.RetryAfter;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.CallFailure.Kind;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.NotReadyException;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class FailureTests extends Rig {
    @ParameterizedTest
    @EnumSource
    void everyKnownErrorIsClassifiedAfterOneRequest(ErrorReply error) {
        serve(error.name().startsWith("OPENAI") ? Dialect.OPENAI : Dialect.TYPESAFE)
                .always(error);
        CallFailure failure = failure();
        assertThat(failure.kind()).isEqualTo(error.kind());
        assertThat(failure.getMessage()).doesNotContain("<html>", "null");
        assertThat(server.calls()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "TYPESAFE_BAD_KEY, Check TYPESAFE_API_KEY, false",
        "TYPESAFE_BILLING, out of credit, false",
        "OPENAI_QUOTA_TYPE, out of credit, false",
        "TYPESAFE_TOO_LONG, too long, false",
        "OPENAI_TOO_LONG, too long, false",
        "TYPESAFE_SCHEMA, body.state: required, false",
        "TYPESAFE_TOO_MANY, too many or too few options, false",
        "TYPESAFE_RATE, --concurrency, false",
        "OPENROUTER_IN_FLIGHT, Lower --concurrency, false",
        "OPENROUTER_NO_CREDIT, out of credit, false",
        "LLAMA_CPP_SMALL_BATCH, -b 4096 -ub 4096, false",
        "LLAMA_CPP_NO_ROUTE, too old, false",
        "LLAMA_CPP_TOO_LONG, too long, false",
        "CLOUDFLARE_REJECTED, bad input, false",
        "HTML_502, HTTP 502, true"
    })
    void saysWhatToFixAndWhetherItMayCost(ErrorReply error, String fragment, boolean mayBeBilled) {
        serve(Dialect.TYPESAFE).always(error);
        CallFailure failure = failure();
        assertThat(failure).hasMessageContaining(fragment);
        assertThat(failure.mayBeBilled()).isEqualTo(mayBeBilled);
    }

    @ParameterizedTest
    @CsvSource({
        "Retry-After, 3, 3000",
        "Retry-After, 0.5, 500",
        "retry-after-ms, 12, 12",
        "Retry-After, soon,",
        "Retry-After, -1,",
        "X-Other, 1,"
    })
    void passesOnThePauseThatIsAskedFor(String header, String value, Long millis) {
        serve(Dialect.TYPESAFE).always(ErrorReply.TYPESAFE_RATE.withHeader(header, value));
        assertThat(failure().retryAfter().map(Duration::toMillis).orElse(null)).isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({
        "TYPESAFE_BAD_KEY, true",
        "TYPESAFE_BILLING, true",
        "TYPESAFE_NO_KEY, true",
        "OPENAI_QUOTA_TYPE, true",
        "OPENAI_NO_MODEL, true",
        "TYPESAFE_TOO_LONG, false",
        "TYPESAFE_SCHEMA, false"
    })
    void tellsAFaultOfTheAccountFromOneOfTheRequest(ErrorReply error, boolean ofTheAccount) {
        serve(Dialect.TYPESAFE).always(error);
        assertThat(failure().getCause() instanceof NotReadyException).isEqualTo(ofTheAccount);
    }

    @Test
    void waitsAsLongAsOpenRouterAsksForItsCallsInFlight() {
        serve(Dialect.OPENROUTER).always(ErrorReply.OPENROUTER_IN_FLIGHT.withHeader("Retry-After", "7"));
        assertThat(failure().retryAfter()).contains(Duration.ofSeconds(7));
    }

    @Test
    void aModelWithoutAKeyIsToldThatNoneWasSent() {
        serve(Dialect.VLLM).always(Behaviour.status(403, ""));
        assertThat(failure()).hasMessageStartingWith("Access was denied (HTTP 403). No key was sent.");
        server.always(Behaviour.status(401, ""));
        assertThat(failure()).hasMessageStartingWith("The server wants a key (HTTP 401). No key was sent.");
    }

    @Test
    void readsADateAgainstTheServersClockWhereThereIsOne() {
        Clock ours = Clock.fixed(Instant.parse("2026-12-25T10:00:00Z"), ZoneOffset.UTC);
        List<String> then = List.of("Fri, 25 Dec 2026 10:00:30 GMT");
        assertThat(RetryAfter.of(headers(Map.of("Retry-After", then)), ours)).contains(Duration.ofSeconds(30));
        assertThat(RetryAfter.of(
                        headers(Map.of("Retry-After", then, "Date", List.of("Fri, 25 Dec 2026 10:00:28 GMT"))), ours))
                .contains(Duration.ofSeconds(2));
        serve(Dialect.TYPESAFE)
                .always(ErrorReply.TYPESAFE_RATE.withHeader("Retry-After", "Thu, 01 Jan 2015 00:00:00 GMT"));
        assertThat(failure().retryAfter()).contains(Duration.ZERO);
    }

    @Test
    void obeysTheServersAdviceButNeverRetriesABill() {
        serve(Dialect.OPENAI).always(ErrorReply.OPENAI_FAULT.withHeader("x-should-retry", "false"));
        assertThat(failure().kind()).isEqualTo(Kind.PERMANENT);
        server.always(ErrorReply.OPENAI_CREDIT.withHeader("x-should-retry", "true"));
        assertThat(failure().kind()).isEqualTo(Kind.PERMANENT);
        server.always(ErrorReply.OPENAI_OVERLOADED.withHeader("Retry-After", "1"));
        assertThat(failure().kind()).isEqualTo(Kind.RATE_LIMITED);
    }

    @Test
    void aStallAndASlowBodyEndAtTheDeadline() throws Exception {
        serve(Dialect.TYPESAFE);
        for (Behaviour slow : List.of(Behaviour.STALL, Behaviour.TRICKLE)) {
            // This leaves a connection open, so that the deadline cannot pass while one is being made.
            server.always(Behaviour.ANSWER);
            ask();
            server.always(slow);
            CallFailure failure = failureOf(model(Map.of("timeout", 0.5)));
            assertThat(failure.kind()).isEqualTo(Kind.TRANSIENT);
            assertThat(failure).hasMessageContaining("within 0.5 s");
            assertThat(failure.mayBeBilled()).isTrue();
        }
    }

    @Test
    void anEndlessBodyEndsAtTheSizeCap() {
        serve(Dialect.TYPESAFE).always(Behaviour.FLOOD);
        assertThat(failure()).hasMessageContaining("larger than 1 MiB");
    }

    @Test
    void aBrokenConnectionIsOneAttemptEvenWhenItWasReused() throws Exception {
        serve(Dialect.TYPESAFE)
                .behaving(call -> List.of(Behaviour.ANSWER, Behaviour.DROP, Behaviour.CUT_SHORT)
                        .get(call - 1));
        ask();
        for (int call = 2; call <= 3; call++) {
            CallFailure failure = failure();
            assertThat(failure.kind()).isEqualTo(Kind.TRANSIENT);
            assertThat(failure.mayBeBilled()).isTrue();
            assertThat(server.calls()).isEqualTo(call);
        }
    }

    @Test
    void aServerThatIsDownCostsNothingAndIsNotNamed() {
        serve(Dialect.TYPESAFE);
        DecisionModel model = model(Map.of());
        server.close();
        CallFailure failure = failureOf(model);
        assertThat(failure).hasMessageContaining("Could not connect").hasMessageNotContaining("127.0.0.1");
        assertThat(failure.mayBeBilled()).isFalse();
    }

    private static HttpHeaders headers(Map<String, List<String>> values) {
        return HttpHeaders.of(values, (name, value) -> true);
    }
}
