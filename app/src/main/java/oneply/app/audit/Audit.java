package oneply.app.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import oneply.lab.audit.CallCheck;
import oneply.lab.audit.Discrepancy;
import oneply.lab.fault.OneplyException;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.Ledger;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Spend;
import oneply.lab.run.Status;
import oneply.rules.ChessInputException;
import oneply.store.journal.StoredRun;

/** The check of one published run, and what it finds. */
public final class Audit {
    private final StoredRun run;
    private final CheckCounts counts;
    private final List<String> differences = new ArrayList<>();

    /** Throws a {@link Discrepancy} if a unit's events do not hold. It is called from many threads. */
    @FunctionalInterface
    public interface UnitCheck {
        void check(List<Event> events) throws InterruptedException;
    }

    /** The same, and says whether the unit is complete. */
    @FunctionalInterface
    public interface CompletionCheck {
        boolean check(List<Event> events) throws InterruptedException;
    }

    private Audit(StoredRun run, CheckCounts counts) {
        this.run = run;
        this.counts = counts;
    }

    /** What does not hold, in words: by its kind's own checks, and by those of every run. */
    public static List<String> differences(StoredRun run, CheckCounts counts, Consumer<Audit> ofItsKind) {
        Audit audit = new Audit(run, counts);
        ofItsKind.accept(audit);
        RunRecord record = run.record();
        if (!Ledger.spendOf(run).equals(new Spend(record.calls(), record.costUsd(), record.unconfirmedUsd()))) {
            audit.differences.add("its calls and cost are not the sum of its calls");
        }
        return audit.differences;
    }

    /** An edited record can fail in any way, and each of them is a finding. */
    public static String reason(Exception fault) {
        boolean worded = fault instanceof Discrepancy
                || fault instanceof OneplyException
                || fault instanceof ChessInputException;
        return worded ? String.valueOf(fault.getMessage()) : "it cannot be read as a run (" + fault + ")";
    }

    /** The answers among a unit's events, which may be no more than are due. */
    public static List<Answered> calls(List<Event> events, int due) {
        List<Answered> calls = events.stream()
                .filter(Answered.class::isInstance)
                .map(Answered.class::cast)
                .toList();
        Discrepancy.require(calls.size() <= due, "it has more answers than questions");
        return calls;
    }

    /** Records something that does not hold, and lets the check go on. */
    public void differs(String reason) {
        differences.add(reason);
    }

    public CheckCounts counts() {
        return counts;
    }

    /** Checks an answer, and counts it. A baseline is asked again at this horizon. */
    public CallCheck answers(int horizon) {
        return new AnswerCheck(horizon, counts);
    }

    /** Checks every unit that has an event. The noun says what a unit is. */
    public void eachUnit(String noun, UnitCheck check) {
        differences.addAll(run.units().parallelStream()
                .flatMap(unit -> failure(check, unit).map(reason -> noun + " " + unit + ": " + reason).stream())
                .toList());
    }

    /** The same for a run of so many units, all of which must be complete if it is finished. */
    public void eachOf(int planned, String noun, CompletionCheck check) {
        AtomicInteger complete = new AtomicInteger();
        eachUnit(noun, events -> {
            Discrepancy.require(
                    events.get(0).unit() >= 0 && events.get(0).unit() < planned,
                    "the run has only " + planned + " " + noun + "s");
            if (check.check(events)) {
                complete.incrementAndGet();
            }
        });
        if (differences.isEmpty() && run.status() == Status.FINISHED && complete.get() != planned) {
            differences.add(
                    "it is finished, but only " + complete + " of its " + planned + " " + noun + "s are answered");
        }
    }

    private Optional<String> failure(UnitCheck check, long unit) {
        try {
            check.check(run.unit(unit));
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of("its check was interrupted");
        } catch (RuntimeException e) {
            return Optional.of(reason(e));
        }
    }
}
