package oneply.lab.run;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** The only way in which a run reaches a model: within its budget, with retries, and with every attempt on record. */
public final class Caller {
    private final RunLog log;
    private final StopSignal stop;
    private final RetryPolicy retries;
    private final Budget budget;
    private final Pacer pacer;
    private final Map<String, String> versions = new ConcurrentHashMap<>();
    private volatile boolean turnedAway;

    Caller(RunLog log, Limits limits, StopSignal stop, RetryPolicy retries) {
        this.log = log;
        this.stop = stop;
        this.retries = retries;
        this.budget = new Budget(limits, stop);
        this.pacer = new Pacer(limits.concurrency(), stop);
        log.replay(Ledger.CALL_EVENTS, event -> {
            budget.settle(event);
            if (event instanceof Answered answered && answered.reply().version() != null) {
                versions.putIfAbsent(answered.model(), answered.reply().version());
            }
        });
    }

    /**
     * Asks, and commits the answer before returning it.
     *
     * @throws Halt if the run is stopping, a limit is reached, the call fails for good or the model's version changes
     */
    public Answered ask(long unit, String step, DecisionModel model, Request request) throws InterruptedException {
        if (!model.fits(request)) {
            return refuseUnsent(unit, step, model, request);
        }
        Attempted attempt = new Attempted(unit, step, mostUsd(model, request));
        for (int failures = 1; ; failures++) {
            try {
                return pacedAttempt(attempt, model, request, failures);
            } catch (CallFailure failure) {
                requireRetryable(model, failure, failures);
                stop.pause(pauseAfter(failure, failures));
            }
        }
    }

    /** Takes in an answer that was given elsewhere. It is staged, so that a run holds all of its file or none. */
    public void takeRecorded(long unit, String step, String model, Reply reply) {
        Answered answered = new Answered(unit, step, model, false, reply, 0, null, null);
        log.stage(answered);
        budget.settle(answered);
    }

    /** Whether a server refused a call as it would refuse any other, as for a wrong key or an empty account. */
    public boolean turnedAway() {
        return turnedAway;
    }

    /** Calls that the call limit still allows. */
    public long callsLeft() {
        return budget.callsLeft();
    }

    /** The outcome of a run that needs more calls than it has left. */
    public Outcome outOfCalls() {
        return budget.outOfCalls();
    }

    /** Commits an answer that another process got, after its attempt. It halts the run if it is of another version. */
    void adopt(Answered answered) {
        if (answered.sent()) {
            Attempted attempt = new Attempted(answered.unit(), answered.step(), answered.reservedUsd());
            stage(attempt);
            Outcome changed = versionChange(answered.model(), answered.reply());
            if (changed != null) {
                settleFailed(attempt, String.valueOf(changed.message()), answered.costUsd());
                throw new Halt(changed);
            }
        }
        settle(answered);
    }

    /** The same for an attempt that failed there. */
    void adopt(CallFailed failed) {
        stage(new Attempted(failed.unit(), failed.step(), failed.reservedUsd()));
        settle(failed);
    }

    Spend spend() {
        return budget.spend();
    }

    private Answered pacedAttempt(Attempted attempt, DecisionModel model, Request request, int number)
            throws CallFailure, InterruptedException {
        pacer.enter();
        try {
            Answered answered = budgetedAttempt(attempt, model, request);
            pacer.succeeded();
            return answered;
        } catch (CallFailure failure) {
            // A pause too long to sit out ends the run instead.
            if (failure.kind() == CallFailure.Kind.RATE_LIMITED && !asksTooLong(failure)) {
                pacer.rateLimited(pauseAfter(failure, number));
            }
            throw failure;
        } finally {
            pacer.leave();
        }
    }

    private Answered budgetedAttempt(Attempted forecast, DecisionModel model, Request request)
            throws CallFailure, InterruptedException {
        Attempted attempt = budget.reserve(forecast);
        try {
            // A baseline sends nothing, so it has nothing to lose in flight.
            if (model.declaration().kind() == ModelDeclaration.Kind.BASELINE) {
                log.stage(attempt);
            } else {
                log.commit(attempt);
            }
            long start = System.nanoTime();
            Reply reply = model.decide(request);
            double latencyMs = (System.nanoTime() - start) / 1e6;
            Double cost = costOf(reply.usage(), model.declaration().price());
            requireUsable(attempt, model, request, reply, cost);
            String name = model.declaration().name();
            return settle(new Answered(
                    attempt.unit(), attempt.step(), name, true, reply, latencyMs, attempt.reservedUsd(), cost));
        } catch (CallFailure failure) {
            settleFailed(attempt, String.valueOf(failure.getMessage()), failure.mayBeBilled() ? null : 0.0);
            throw failure;
        } finally {
            budget.release();
        }
    }

    private void requireUsable(
            Attempted attempt, DecisionModel model, Request request, Reply reply, @Nullable Double cost) {
        String name = model.declaration().name();
        Outcome changed = versionChange(name, reply);
        Outcome unusable = reply.matches(request)
                ? changed
                : new Outcome(StopReason.CALL_FAILED, name + " gave answers that do not match the questions.");
        if (unusable != null) {
            settleFailed(attempt, String.valueOf(unusable.message()), cost);
            throw new Halt(unusable);
        }
    }

    /** Null if the reply is of the version that answered first. */
    private @Nullable Outcome versionChange(String name, Reply reply) {
        String version = reply.version();
        String first = version == null ? null : versions.putIfAbsent(name, version);
        return first == null || first.equals(version)
                ? null
                : new Outcome(
                        StopReason.VERSION_CHANGED,
                        name + " began this run as " + first + " and now answers as " + version
                                + ". Versions are never mixed: resume when " + first
                                + " is served again, or start a new run.");
    }

    private void requireRetryable(DecisionModel model, CallFailure failure, int failures) {
        Duration asked = failure.retryAfter().orElse(Duration.ZERO);
        String how;
        if (failure.kind() == CallFailure.Kind.PERMANENT) {
            how = " failed: ";
            if (isOutage(failure)) {
                turnedAway = true;
            }
        } else if (failures >= retries.attempts()) {
            how = " failed " + failures + " times in a row: ";
        } else if (asksTooLong(failure)) {
            how = " asks for a pause of " + asked.toSeconds() + " s: ";
        } else {
            return;
        }
        throw new Halt(
                new Outcome(StopReason.CALL_FAILED, model.declaration().name() + how + failure.getMessage()),
                isOutage(failure));
    }

    /** A bad key, an empty account, a rate limit or a server that is down says nothing about this one request. */
    private boolean isOutage(CallFailure failure) {
        return failure.kind() == CallFailure.Kind.PERMANENT
                ? failure.getCause() instanceof NotReadyException
                : !failure.mayBeBilled() || asksTooLong(failure);
    }

    private boolean asksTooLong(CallFailure failure) {
        return failure.retryAfter().orElse(Duration.ZERO).compareTo(retries.longestRetryAfter()) > 0;
    }

    private Duration pauseAfter(CallFailure failure, int failures) {
        Duration backoff = retries.pauseAfter(failures);
        return failure.retryAfter()
                .filter(asked -> asked.compareTo(backoff) > 0)
                .orElse(backoff);
    }

    private Answered refuseUnsent(long unit, String step, DecisionModel model, Request request) {
        Answer refusal = new Answer.Refusal("the question does not fit the model's window");
        Reply reply = new Reply(
                Collections.nCopies(request.questions().size(), refusal), null, new Reply.Usage(0L, 0L, null), null);
        return settle(new Answered(unit, step, model.declaration().name(), false, reply, 0, null, 0.0));
    }

    private void settleFailed(Attempted attempt, String cause, @Nullable Double costUsd) {
        settle(new CallFailed(attempt.unit(), attempt.step(), cause, attempt.reservedUsd(), costUsd));
    }

    private void stage(Attempted attempt) {
        log.stage(attempt);
        budget.settle(attempt);
    }

    private <E extends Event> E settle(E result) {
        log.commit(result);
        budget.settle(result);
        return result;
    }

    private static @Nullable Double mostUsd(DecisionModel model, Request request) {
        Price price = model.declaration().price();
        if (price == null) {
            return null;
        }
        if (price.free()) {
            return 0.0;
        }
        Forecast forecast = model.forecast(request);
        return price.usd(forecast.mostInputTokens(), forecast.mostOutputTokens());
    }

    /** The provider's own figure, else the tokens at the declared price; null if neither is known. */
    public static @Nullable Double costOf(Reply.Usage usage, @Nullable Price price) {
        if (usage.billedUsd() != null || price == null) {
            return usage.billedUsd();
        }
        Long input = price.inputPerMillion() == 0 ? Long.valueOf(0) : usage.inputTokens();
        Long output = price.outputPerMillion() == 0 ? Long.valueOf(0) : usage.outputTokens();
        return input == null || output == null ? null : price.usd(input, output);
    }
}
