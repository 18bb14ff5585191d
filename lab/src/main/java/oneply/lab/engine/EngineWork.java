package oneply.lab.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import oneply.lab.fault.FaultException;

/** Runs numbered tasks that wait for an engine, side by side. */
public final class EngineWork {
    private EngineWork() {}

    @FunctionalInterface
    public interface Task<T> {
        T perform(int number) throws EngineFault, InterruptedException;
    }

    /** The results by their number. The first task that fails ends the others. */
    public static <T> List<T> inOrder(int count, int threads, Task<T> task) throws InterruptedException {
        ExecutorService workers = Executors.newFixedThreadPool(threads);
        try {
            List<Future<T>> started = IntStream.range(0, count)
                    .mapToObj(number -> workers.submit(() -> task.perform(number)))
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> result : started) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException stopped) {
                throw stopped;
            }
            if (e.getCause() instanceof EngineFault fault) {
                throw cannotScore(fault);
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        } finally {
            workers.shutdownNow();
            var unused = workers.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    public static FaultException cannotScore(EngineFault fault) {
        return new FaultException("cannot score the moves: " + fault.getMessage() + ".", fault);
    }
}
