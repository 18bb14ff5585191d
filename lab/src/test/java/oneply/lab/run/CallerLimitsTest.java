package oneply.lab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.Price;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Limits against providers that do not behave as declared. */
@Timeout(30)
class CallerLimitsTest {
    private static final Request REQUEST = Request.of("a state", new Question.YesNo("q", "It is so."));
    private static final Duration PAUSE = Duration.ofMillis(40);
    private static final RetryPolicy RETRIES = new RetryPolicy(3, PAUSE, PAUSE, Duration.ofSeconds(1));

    private final MemoryLog log = new MemoryLog();
    private volatile StopSignal stop;

    @Test
    void aCostLimitHoldsWhenBillsAreFarAboveTheForecast() {
        ScriptedModel model = new ScriptedModel((call, request) -> {
            Thread.sleep(20);
            return billed(0.01);
        });
        model.price = new Price(1, 0);

        assertThat(run(model, new Limits(32, null, 0.105)).reason()).isEqualTo(StopReason.MAX_COST);
        assertThat(model.requests).hasSizeBetween(8, 10);
        run(model, new Limits(32, null, 0.205));
        assertThat(model.requests).hasSizeBetween(18, 20);
    }

    @Test
    void callsThatWaitForMoneyAreNotSentOnceTheRunHasFailed() {
        AtomicLong sent = new AtomicLong();
        ScriptedModel model = new ScriptedModel((call, request) -> {
            Thread.sleep(100);
            boolean first = sent.incrementAndGet() == 1;
            while (!first && stop.outcome().isEmpty()) {
                Thread.sleep(1);
            }
            throw new CallFailure(CallFailure.Kind.PERMANENT, "no credit", false, null);
        });
        model.price = new Price(1, 0);
        double roomForOne = 1.5 * model.price.usd(model.forecast(REQUEST).mostInputTokens(), 0);

        assertThat(run(model, new Limits(8, null, roomForOne)).reason()).isEqualTo(StopReason.CALL_FAILED);
        // One waiter may wake before the failure has become a stop.
        assertThat(model.requests).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aRetryAfterOfZeroStillBacksOff() {
        List<Long> times = new CopyOnWriteArrayList<>();
        run(
                new ScriptedModel((call, request) -> {
                    times.add(System.nanoTime());
                    throw new CallFailure(CallFailure.Kind.RATE_LIMITED, "too fast", false, Duration.ZERO);
                }),
                Limits.NONE);

        assertThat(times).hasSize(3);
        assertThat(Duration.ofNanos(times.get(2) - times.get(0))).isGreaterThan(PAUSE);
    }

    @Test
    void aPauseOfCenturiesFailsTheRunAndNamesIt() {
        Outcome outcome = run(
                new ScriptedModel((call, request) -> {
                    throw new CallFailure(
                            CallFailure.Kind.RATE_LIMITED, "too fast", false, Duration.ofSeconds(99_999_999_999L));
                }),
                Limits.NONE);

        assertThat(outcome)
                .isEqualTo(new Outcome(StopReason.CALL_FAILED, "scripted asks for a pause of 99999999999 s: too fast"));
    }

    private static Reply billed(double usd) {
        return new Reply(
                List.of(Answer.Given.mostLikely(List.of(0.5, 0.5))), "1", new Reply.Usage(null, null, usd), null);
    }

    private Outcome run(ScriptedModel model, Limits limits) {
        AtomicLong units = new AtomicLong();
        stop = new StopSignal();
        return new RunContext(log, limits, stop, Progress.NONE, RETRIES).execute(context -> {
            context.inParallel(() -> {
                while (true) {
                    context.caller().ask(units.incrementAndGet(), "q", model, REQUEST);
                }
            });
            return context.stop().outcome().orElseThrow();
        });
    }
}
