package oneply.cluster;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;

/** Follows the executors as they come and go. Spark makes this listener itself, so that it misses none. */
public final class ExecutorCores extends SparkListener {
    private static final Map<String, Integer> CORES = new ConcurrentHashMap<>();
    private static volatile int fewest = 1;

    private final int coresOfATask;

    public ExecutorCores(SparkConf conf) {
        coresOfATask = conf.getInt("spark.task.cpus", 1);
    }

    /** The cores of the smallest executor: as many threads as a model may use on any of them. */
    static int fewest() {
        return fewest;
    }

    @Override
    public void onExecutorAdded(SparkListenerExecutorAdded added) {
        CORES.put(added.executorId(), added.executorInfo().totalCores());
        report();
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
        CORES.remove(removed.executorId());
        report();
    }

    private void report() {
        fewest = CORES.values().stream().min(Integer::compare).orElse(fewest);
        int slots =
                CORES.values().stream().mapToInt(cores -> cores / coresOfATask).sum();
        Driver.say("slots", String.valueOf(slots));
    }
}
