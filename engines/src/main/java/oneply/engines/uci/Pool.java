package oneply.engines.uci;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import oneply.lab.engine.EngineFault;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** Processes of one program with the same options. Starting one takes longer than a whole game, so they are kept. */
final class Pool implements AutoCloseable {
    private final Program program;
    private final Deadlines deadlines;
    private final Set<Session> all = new HashSet<>();
    private final Deque<Session> idle = new ArrayDeque<>();
    private final Greeting greeting;
    private final Map<String, String> options;
    private boolean closed;

    /** Starts the first process, to learn what the options can be. */
    Pool(Program program, Deadlines deadlines, Function<Greeting, Map<String, String>> chooseOptions) {
        this.program = program;
        this.deadlines = deadlines;
        Session first = new Session(program, deadlines);
        try {
            greeting = first.greet();
            options = chooseOptions.apply(greeting);
            first.set(options);
            all.add(first);
            idle.push(first);
        } catch (EngineFault e) {
            throw new FaultException(e.getMessage() + ". " + program.ifAbsent(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FaultException("stopped while starting " + program.name(), e);
        } finally {
            if (idle.isEmpty()) {
                first.close();
            }
        }
    }

    Greeting greeting() {
        return greeting;
    }

    Map<String, String> options() {
        return options;
    }

    /** A process that remembers nothing, to be handed to {@link #giveBack}. */
    Session take() throws EngineFault, InterruptedException {
        Session kept = takeIdle();
        Session session = kept == null ? start() : kept;
        try {
            if (kept == null) {
                if (!session.greet().equals(greeting)) {
                    throw new EngineFault(greeting.idName() + " was replaced by another build while in use");
                }
                session.set(options);
            }
            session.newGame();
            return session;
        } catch (EngineFault | InterruptedException | RuntimeException e) {
            discard(session);
            throw e;
        }
    }

    synchronized void giveBack(Session session) {
        if (!closed && session.reusable()) {
            idle.push(session);
        } else {
            discard(session);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.clear();
        List.copyOf(all).forEach(this::discard);
    }

    private synchronized @Nullable Session takeIdle() {
        while (!idle.isEmpty() && !idle.element().reusable()) {
            discard(idle.pop());
        }
        return idle.poll();
    }

    private synchronized Session start() throws EngineFault {
        if (closed) {
            throw new EngineFault(greeting.idName() + " has been shut down");
        }
        // Swapping, or the system's choice of a process to kill, would be far harder to understand.
        if (all.size() >= 4 && (all.size() + 1L) * program.megabytes() > machineMegabytes() * 3 / 4) {
            throw new EngineFault("this machine has memory for " + all.size() + " processes of " + greeting.idName()
                    + ", one for each game; lower --concurrency");
        }
        try {
            Session session = new Session(program, deadlines);
            all.add(session);
            return session;
        } catch (NotReadyException e) {
            throw new EngineFault(String.valueOf(e.getMessage()));
        }
    }

    private synchronized void discard(Session session) {
        all.remove(session);
        session.close();
    }

    private static long machineMegabytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
    }
}
