package oneply.app.runs;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Limits;
import oneply.lab.run.Status;
import oneply.store.journal.Journal;
import oneply.store.journal.OwnedRun;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** The runs of one data folder. Wherever an id is taken, {@code last} means the newest run. */
public final class Runs implements AutoCloseable {
    private final Supplier<Journal> opener;
    private final List<RunKind<?, ?>> kinds;
    private @Nullable Journal journal;

    public Runs(Supplier<Journal> opener, List<RunKind<?, ?>> kinds) {
        this.opener = opener;
        this.kinds = List.copyOf(kinds);
    }

    /** Stores a new run. The plan is the run's from here on, and is closed with it. */
    public ActiveRun start(RunPlan plan, LimitsRequest request) {
        return activate(
                plan,
                request.over(new Limits(plan.concurrency(), null, null)),
                journal -> journal.create(plan.kind(), plan.settings()));
    }

    /** Takes over an unfinished run. Its limits hold for the whole run, and stay as they were unless named again. */
    public ActiveRun resume(String id, LimitsRequest request) {
        RunView<?, ?> run = show(id);
        if (run.record().status() == Status.FINISHED) {
            throw new NotReadyException("run " + run.record().id() + " is finished, so there is nothing to resume");
        }
        Limits limits = request.over(run.events().limits());
        return activate(run.continuation(), limits, journal -> journal.claim(run.events()));
    }

    /** Asks a running run to stop, whichever process owns it. */
    public void stop(String id) {
        StoredRun run = journal().find(id);
        if (run.record().status() != Status.RUNNING) {
            throw new NotReadyException("run " + run.id() + " is not running");
        }
        run.requestStop();
    }

    public RunView<?, ?> show(String id) {
        return view(journal().find(id));
    }

    /** A run that must be of this kind. */
    public <S, M> RunView<S, M> show(String id, RunKind<S, M> kind) {
        StoredRun run = journal().find(id);
        if (!run.kind().equals(kind.name())) {
            throw new BadInputException(
                    "run " + run.id() + " is a " + run.kind() + ", and this needs a " + kind.name());
        }
        return new RunView<>(kind, run);
    }

    /** Newest first. */
    public List<RunView<?, ?>> list() {
        return journal().list().stream().<RunView<?, ?>>map(this::view).toList();
    }

    public void delete(String id) {
        journal().delete(journal().find(id));
    }

    @Override
    public synchronized void close() {
        if (journal != null) {
            journal.close();
            journal = null;
        }
    }

    private ActiveRun activate(RunPlan plan, Limits limits, Function<Journal, OwnedRun> own) {
        try {
            plan.models().forEach(limits::requireEnforceable);
            return new ActiveRun(own.apply(journal()), plan, limits);
        } catch (RuntimeException e) {
            plan.close();
            throw e;
        }
    }

    private RunView<?, ?> view(StoredRun run) {
        RunKind<?, ?> kind = kinds.stream()
                .filter(candidate -> candidate.name().equals(run.kind()))
                .findFirst()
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
