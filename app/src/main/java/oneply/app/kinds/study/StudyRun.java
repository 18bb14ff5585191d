package oneply.app.kinds.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import oneply.app.kinds.Facilities;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.Coordinator;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
import oneply.app.runs.SharedBudget;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.OneplyException;
import oneply.lab.run.Answered;
import oneply.lab.run.CallFailed;
import oneply.lab.run.Event;
import oneply.lab.run.Limits;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.RetryPolicy;
import oneply.lab.run.RunContext;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import oneply.lab.study.Bill;
import oneply.lab.study.Entrant;
import oneply.lab.study.PartBegan;
import oneply.lab.study.PartEnded;
import oneply.lab.study.Parts;
import oneply.lab.study.StudySettings;
import oneply.lab.words.Phrases;
import org.jspecify.annotations.Nullable;

/** Carries out a study's parts one after another, so that none slows another's calls, within the study's limits. */
final class StudyRun implements Coordinator {
    private final Facilities lab;
    private final StudySettings settings;
    private final List<Job<?, ?>> jobs;

    private final List<String> failed = new ArrayList<>();
    private final Set<String> unreachable = new HashSet<>();
    private @Nullable Outcome limit;
    private Bill spent = Bill.NOTHING;

    StudyRun(Facilities lab, StudySettings settings, List<Job<?, ?>> jobs) {
        this.lab = lab;
        this.settings = settings;
        this.jobs = jobs;
    }

    @Override
    public Outcome conduct(RunContext context, SharedBudget budget, @Nullable Integer concurrency)
            throws InterruptedException {
        Parts.read(settings, context.log()).open().forEach(cut -> context.log().commit(ending(cut)));
        Parts before = Parts.read(settings, context.log());
        spent = before.spent();
        Map<Integer, Long> calls = new LinkedHashMap<>();
        for (int part = 0; part < jobs.size(); part++) {
            RunView<?, ?> done = earlier(part, context).filter(Job::finished).orElse(null);
            if (done != null) {
                boolean imported = done.events().origin().imported();
                context.log().commit(new PartEnded(part, done.id(), Status.FINISHED, null, Bill.NOTHING, imported));
            } else {
                if (before.all().get(part).finished()) {
                    // Its model is another one now, and must not keep that run's rank if the study stops early.
                    context.log().commit(PartEnded.withoutRun(part, null, null));
                }
                calls.put(part, jobs.get(part).estimate().calls());
            }
        }
        List<String> refused = firstCalls(List.copyOf(calls.keySet()), context, budget);
        if (!refused.isEmpty()) {
            return new Outcome(
                    StopReason.CALL_FAILED,
                    "The study went no further, because the first call to " + Phrases.list(refused) + " was refused.");
        }
        List<Parts.Part> tried = Parts.read(settings, context.log()).all();
        calls.keySet().removeIf(part -> tried.get(part).finished());
        long total = calls.values().stream().mapToLong(each -> each).sum();
        long past = 0;
        for (Map.Entry<Integer, Long> next : calls.entrySet()) {
            context.stop().check();
            int part = next.getKey();
            Progress progress = new Share(context.progress(), past, next.getValue(), total);
            if (unreachable.contains(settings.entrant(part).model())) {
                fail(context, part, "It was not tried, since the model had just stopped answering.");
            } else if (affordable(part, context.limits())) {
                perform(part, context, progress, budget, concurrency);
            }
            past += next.getValue();
        }
        if (!failed.isEmpty()) {
            return new Outcome(StopReason.CALL_FAILED, Phrases.list(failed) + " failed.");
        }
        return limit == null ? Outcome.COMPLETED : limit;
    }

    /** One part's progress, as so many of the study's calls. */
    private record Share(Progress study, long from, long calls, long total) implements Progress {
        @Override
        public void update(long done, long of) {
            study.update(from + (of > 0 ? calls * Math.min(done, of) / of : 0), total);
        }

        @Override
        public void preparing(long done, long of) {
            study.preparing(done, of);
        }
    }

    private Optional<RunView<?, ?>> earlier(int part, RunContext context) {
        Parts own = Parts.read(settings, context.log());
        return jobs.get(part).earlier(run -> !settings.fresh() || own.began(run));
    }

    /**
     * Only a call shows a wrong key. So each hosted model makes one call of its first run before any other work, and
     * the run keeps that answer. Gives the models whose servers turned it away; any other failure waits for its turn.
     */
    private List<String> firstCalls(List<Integer> parts, RunContext context, SharedBudget budget) {
        Map<String, Integer> firstParts = new LinkedHashMap<>();
        parts.forEach(part -> firstParts.putIfAbsent(settings.entrant(part).model(), part));
        List<String> refused = new ArrayList<>();
        for (int part : firstParts.size() > 1 ? firstParts.values() : List.<Integer>of()) {
            context.stop().check();
            Entrant entrant = settings.entrant(part);
            if (entrant.declaration().kind() != ModelDeclaration.Kind.HOSTED || !affordable(part, context.limits())) {
                continue;
            }
            Limits one = new Limits(1, spent.calls() + 1, context.limits().maxCost());
            Stint stint = attempt(part, context, one, Progress.NONE, budget, 1);
            if (stint.turnedAway()) {
                refused.add(entrant.model());
            }
            end(
                    context,
                    stint.turnedAway() || stint.ended().status() == Status.FINISHED
                            ? stint.ended()
                            : stint.ended().waiting());
            stopIfByHand(stint.outcome(), context);
        }
        return refused;
    }

    private boolean affordable(int part, Limits limits) {
        if (limits.maxCalls() != null && spent.calls() >= limits.maxCalls()) {
            limit = outOfCalls(limits);
            return false;
        }
        Price price = settings.entrant(part).declaration().price();
        return limit == null || (limit.reason() == StopReason.MAX_COST && price != null && price.free());
    }

    private void perform(
            int part, RunContext context, Progress progress, SharedBudget budget, @Nullable Integer concurrency) {
        Stint stint = attempt(part, context, context.limits(), progress, budget, concurrency);
        end(context, stint.ended());
        Outcome outcome = stint.outcome();
        stopIfByHand(outcome, context);
        switch (outcome.reason()) {
            case MAX_CALLS -> limit = outOfCalls(context.limits());
            case MAX_COST -> limit = outcome;
            default -> {
                if (outcome.status() != Status.FINISHED) {
                    failed.add(settings.partName(part));
                    String run = stint.ended().run();
                    if (run != null && gaveUp(run)) {
                        unreachable.add(settings.entrant(part).model());
                    }
                }
            }
        }
    }

    /** What came of working on a part until it came to rest. {@code ended} is not yet committed. */
    private record Stint(PartEnded ended, Outcome outcome, boolean turnedAway) {}

    private Stint attempt(
            int part,
            RunContext context,
            Limits limits,
            Progress progress,
            SharedBudget budget,
            @Nullable Integer concurrency) {
        String model = settings.entrant(part).model();
        boolean wasLoaded = lab.models().loaded(model);
        RunView<?, ?> earlier = earlier(part, context).orElse(null);
        Bill before = earlier == null ? Bill.NOTHING : Bill.of(earlier.events());
        ActiveRun run;
        try {
            run = lab.runs()
                    .takeUp(
                            earlier == null ? jobs.get(part).plan() : earlier.continuation(),
                            earlier,
                            left(limits, before, concurrency));
        } catch (RuntimeException refused) {
            String cause = refused instanceof OneplyException ? refused.getMessage() : refused.toString();
            return new Stint(
                    PartEnded.withoutRun(part, Status.FAILED, cause), new Outcome(StopReason.FAULT, cause), false);
        }
        PartBegan began = new PartBegan(part, run.id(), before);
        Outcome outcome;
        try {
            context.log().commit(began);
            outcome = run.partOf(context.stop()).execute(progress, event -> {}, budget);
        } catch (RuntimeException fault) {
            // The run has put its cause on record, and the report gives it.
            outcome = new Outcome(StopReason.FAULT, fault.getMessage());
        } finally {
            // Several models' weights may not fit in memory together.
            if (!wasLoaded && settings.models().size() > 1 && lab.models().loaded(model)) {
                lab.models().unload(lab.models().weightsOf(model));
            }
        }
        return new Stint(ending(began), outcome, run.turnedAway());
    }

    private void end(RunContext context, PartEnded ended) {
        context.log().commit(ended);
        spent = spent.plus(ended.bill());
    }

    private static void stopIfByHand(Outcome outcome, RunContext context) {
        if (outcome.reason() == StopReason.BY_HAND) {
            context.stop().raise(outcome);
            context.stop().check();
        }
    }

    /** A run's limits count all that it has ever used, and the study's only what the study has paid. */
    private LimitsRequest left(Limits study, Bill before, @Nullable Integer concurrency) {
        Long calls = study.maxCalls();
        Double cost = study.maxCost();
        return new LimitsRequest(
                concurrency,
                calls == null ? null : before.calls() + Math.min(Integer.MAX_VALUE, calls - spent.calls()),
                cost == null ? null : before.mostUsd() + Math.max(0, cost - spent.mostUsd()));
    }

    /** By the run's own journal, which also knows what became of a part that a kill cut short. */
    private PartEnded ending(PartBegan began) {
        try {
            RunView<?, ?> run = lab.runs().show(began.run());
            StopReason reason = run.record().stopReason();
            return new PartEnded(
                    began.unit(),
                    run.id(),
                    reason == StopReason.EXCLUSION
                            ? Status.FAILED
                            : run.record().status(),
                    reason == StopReason.VERSION_CHANGED
                            ? run.record().message() + " The study starts a new run when it is next started."
                            : run.record().message(),
                    Bill.of(run.events()).minus(began.before()),
                    run.events().origin().imported());
        } catch (NotFoundException deleted) {
            return PartEnded.withoutRun(began.unit(), Status.INTERRUPTED, null);
        }
    }

    /** Whether it ran out of retries, which its other tests would only wait for again. */
    private boolean gaveUp(String run) {
        List<Event> unanswered = new ArrayList<>();
        lab.runs().show(run).events().replay(Set.of(Answered.class, CallFailed.class), event -> {
            if (event instanceof Answered) {
                unanswered.clear();
            } else {
                unanswered.add(event);
            }
        });
        return unanswered.size() >= RetryPolicy.DEFAULT.attempts();
    }

    private void fail(RunContext context, int part, String cause) {
        context.log().commit(PartEnded.withoutRun(part, Status.FAILED, cause));
        failed.add(settings.partName(part));
    }

    private static Outcome outOfCalls(Limits limits) {
        return new Outcome(StopReason.MAX_CALLS, "The study's call limit of " + limits.maxCalls() + " is reached.");
    }
}
