package oneply.app.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import oneply.app.report.Table;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Limits;
import oneply.lab.run.Status;
import oneply.store.journal.Journal;
import oneply.store.journal.OwnedRun;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** The runs of one data folder. Wherever an id is taken, {@code last} means the newest run, or its study. */
public final class Runs implements AutoCloseable {
    private final Supplier<Journal> opener;
    private final Supplier<List<RunKind<?, ?, ?>>> kinds;
    private final Consumer<RunView<?, ?>> finishing;
    private final Function<String, Optional<String>> identityOfModel;
    private @Nullable Journal journal;

    /** {@code finishing} hears of a run that has done all its work, just before the journal says so. */
    public Runs(
            Supplier<Journal> opener,
            Supplier<List<RunKind<?, ?, ?>>> kinds,
            Consumer<RunView<?, ?>> finishing,
            Function<String, Optional<String>> identityOfModel) {
        this.identityOfModel = identityOfModel;
        this.finishing = finishing;
        this.opener = opener;
        this.kinds = kinds;
    }

    public List<RunKind<?, ?, ?>> kinds() {
        return kinds.get();
    }

    public Optional<RunKind<?, ?, ?>> kind(String name) {
        return kinds().stream().filter(kind -> kind.name().equals(name)).findFirst();
    }

    /** Stores a new run. The plan is the run's from here on, and is closed with it. */
    public ActiveRun start(RunPlan plan, LimitsRequest request) {
        return start(plan, planned -> request);
    }

    /** The same, for a caller that names limits, or refuses, once it has seen the plan's models. */
    public ActiveRun start(RunPlan plan, Function<RunPlan, LimitsRequest> request) {
        return activate(
                plan,
                request,
                new Limits(plan.concurrency(), null, null),
                journal -> journal.create(plan.kind(), plan.settings(), plan.label()));
    }

    /** Takes over an unfinished run. Its limits hold for the whole run, and stay as they were unless named again. */
    public ActiveRun resume(String id, LimitsRequest request) {
        return resume(id, RunView::continuation, plan -> request);
    }

    /** The same, for a caller that makes the plan itself, and names limits once it has seen the plan's models. */
    public ActiveRun resume(
            String id, Function<RunView<?, ?>, RunPlan> planner, Function<RunPlan, LimitsRequest> request) {
        RunView<?, ?> run = show(id);
        if (run.record().status() == Status.FINISHED) {
            throw new NotReadyException("run " + run.record().id() + " is finished, so there is nothing to resume");
        }
        RunPlan plan = planner.apply(run);
        return activate(plan, request, run.events().limits(), journal -> journal.claim(run.events()));
    }

    /** Starts a run, or goes on with an earlier one whose limits then count for nothing. That takes the plan's label. */
    public ActiveRun takeUp(RunPlan plan, @Nullable RunView<?, ?> earlier, LimitsRequest request) {
        return earlier == null
                ? start(plan, request)
                : activate(
                        plan,
                        planned -> request,
                        new Limits(plan.concurrency(), null, null),
                        journal -> journal.claim(earlier.events(), plan.label()));
    }

    /** Copies in a run of another data folder. False if one with its id is here already. */
    public boolean adopt(RunView<?, ?> run) {
        return journal().adopt(run.events());
    }

    /** Asks a running run to stop, whichever process owns it. */
    public void stop(String id) {
        StoredRun run = find(id);
        if (run.status() != Status.RUNNING) {
            throw new NotReadyException("run " + run.id() + " is not running");
        }
        run.requestStop();
    }

    public RunView<?, ?> show(String id) {
        return view(find(id));
    }

    /** A run that must be of this kind. */
    public <S, M> RunView<S, M> show(String id, RunKind<?, S, M> kind) {
        StoredRun run = find(id);
        if (!run.kind().equals(kind.name())) {
            throw wrongKind(run, kind.name());
        }
        return new RunView<>(kind, run);
    }

    /** Newest first. */
    public List<RunView<?, ?>> list() {
        return journal().list().stream().<RunView<?, ?>>map(this::view).toList();
    }

    /** The same as text, and much sooner. */
    public Table table() {
        return RunList.table(journal().lines(this::line));
    }

    /** Every run of this kind that was ever started, the deleted ones too. Oldest first. */
    public <S, M> List<RunView<S, M>> everStarted(RunKind<?, S, M> kind) {
        return journal().everStarted(kind.name()).stream()
                .map(run -> new RunView<>(kind, run))
                .toList();
    }

    public void delete(String id) {
        StoredRun run = find(id);
        Optional<Record> remains;
        try {
            remains = remains(view(run));
        } catch (FaultException unreadable) {
            remains = Optional.empty();
        }
        journal().delete(run, remains);
    }

    /** By the name of a set, the unfinished runs that cannot go on without it. */
    public Map<String, List<String>> unfinishedBySet() {
        Map<String, List<String>> ids = new HashMap<>();
        for (RunView<?, ?> run : list()) {
            if (run.events().status() != Status.FINISHED) {
                setsNeeded(run)
                        .forEach(set -> ids.computeIfAbsent(set, first -> new ArrayList<>())
                                .add(run.id()));
            }
        }
        return ids;
    }

    @Override
    public synchronized void close() {
        if (journal != null) {
            journal.close();
            journal = null;
        }
    }

    private static <S, M> Optional<Record> remains(RunView<S, M> run) {
        return run.kind().remains(run);
    }

    private static <S, M> List<String> setsNeeded(RunView<S, M> run) {
        return run.kind().setsNeeded(run.settings());
    }

    static BadInputException wrongKind(StoredRun run, String needed) {
        return new BadInputException("run " + run.id() + " is a " + run.kind() + ", and this needs a " + needed);
    }

    private ActiveRun activate(
            RunPlan plan, Function<RunPlan, LimitsRequest> request, Limits otherwise, Function<Journal, OwnedRun> own) {
        try {
            LimitsRequest named = request.apply(plan);
            Limits limits = named.over(otherwise);
            plan.models().forEach(limits::requireEnforceable);
            Set<String> identities = plan.models().stream()
                    .filter(model -> model.kind() != ModelDeclaration.Kind.RECORDED)
                    .flatMap(model -> identityOfModel.apply(model.name()).stream())
                    .collect(Collectors.toSet());
            OwnedRun owned = own.apply(journal());
            try {
                journal().noteIdentities(owned, identities);
            } catch (RuntimeException e) {
                owned.close();
                throw e;
            }
            RunPlan listed = plan.around(plan.experiment(), () -> keepLine(owned.stored()));
            return new ActiveRun(
                    owned, listed, limits, named.concurrency(), () -> finishing.accept(view(owned.stored())));
        } catch (RuntimeException e) {
            plan.close();
            throw e;
        }
    }

    /** A study starts before its runs, and yet is what the user did last. */
    private StoredRun find(String id) {
        StoredRun found = journal().find(id);
        return id.equals(found.id())
                ? found
                : journal().list().stream()
                        .filter(run -> kind(run.kind()).isPresent()
                                && view(run).parts().contains(found.id()))
                        .findFirst()
                        .orElse(found);
    }

    private String line(StoredRun run) {
        return RunList.line(view(run));
    }

    private void keepLine(StoredRun run) {
        try {
            journal().keepLine(run, this::line);
        } catch (RuntimeException ignored) {
            // The run is stored. Whoever lists it meets the same fault, and reports it.
        }
    }

    private RunView<?, ?> view(StoredRun run) {
        RunKind<?, ?, ?> kind = kind(run.kind())
                .orElseThrow(() -> new FaultException(
                        "run " + run.id() + " is a " + run.kind() + ", which only a newer version of oneply can read"));
        return new RunView<>(kind, run);
    }

    private synchronized Journal journal() {
        if (journal == null) {
            journal = opener.get();
        }
        return journal;
    }
}
