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
            Optional<RunView<?, ?>> done = earlier(part, before).filter(Job::finished);
            if (done.isPresent()) {
                context.log().commit(new PartEnded(part, done.get().id(), Status.FINISHED, null, Bill.NOTHING));
            } else {
                calls.put(part, jobs.get(part).estimate().calls());
            }
        }
        long total = calls.values().stream().mapToLong(each -> each).sum();
        long past = 0;
        for (Map.Entry<Integer, Long> next : calls.entrySet()) {
            context.stop().check();
            int part = next.getKey();
            Progress progress = new Share(context.progress(), past, next.getValue(), total);
            if (unreachable.contains(settings.entrant(part).model())) {
                fail(context, part, "It was not tried, since the model had just stopped answering.");
            } else if (affordable(part, context.limits())) {
                perform(part, earlier(part, before).orElse(null), context, progress, budget, concurrency);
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

    private Optional<RunView<?, ?>> earlier(int part, Parts before) {
        return jobs.get(part).earlier(run -> !settings.fresh() || before.began(run));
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
            int part,
            @Nullable RunView<?, ?> earlier,
            RunContext context,
            Progress progress,
            SharedBudget budget,
            @Nullable Integer concurrency) {
        String model = settings.entrant(part).model();
        boolean wasLoaded = lab.models().loaded(model);
        Bill before = earlier == null ? Bill.NOTHING : Bill.of(earlier.events());
        ActiveRun run;
        try {
            run = lab.runs()
                    .takeUp(
                            earlier == null ? jobs.get(part).plan() : earlier.continuation(),
                            earlier,
                            left(context.limits(), before, concurrency));
        } catch (RuntimeException refused) {
            fail(
                    context,
                    part,
                    refused instanceof OneplyException ? String.valueOf(refused.getMessage()) : refused.toString());
            return;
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
        PartEnded ended = ending(began);
        context.log().commit(ended);
        spent = spent.plus(ended.bill());
        switch (outcome.reason()) {
            case MAX_CALLS -> limit = outOfCalls(context.limits());
            case MAX_COST -> limit = outcome;
            case BY_HAND -> {
                context.stop().raise(outcome);
                context.stop().check();
            }
            default -> {
                if (outcome.status() != Status.FINISHED) {
                    failed.add(name(part));
                    if (gaveUp(run.id())) {
                        unreachable.add(model);
                    }
                }
            }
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
            boolean excluded = run.record().stopReason() == StopReason.EXCLUSION;
            return new PartEnded(
                    began.unit(),
                    run.id(),
                    excluded ? Status.FAILED : run.record().status(),
                    run.record().message(),
                    Bill.of(run.events()).minus(began.before()));
        } catch (NotFoundException deleted) {
            return new PartEnded(began.unit(), null, Status.INTERRUPTED, null, Bill.NOTHING);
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
        context.log().commit(new PartEnded(part, null, Status.FAILED, cause, Bill.NOTHING));
        failed.add(name(part));
    }

    private String name(int part) {
        return settings.test(part).label() + " of " + settings.entrant(part).name();
    }

    private static Outcome outOfCalls(Limits limits) {
        return new Outcome(StopReason.MAX_CALLS, "The study's call limit of " + limits.maxCalls() + " is reached.");
    }
}
