package oneply.app.spark;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import oneply.app.models.ModelCopy;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/** Has a Spark cluster answer a run's calls. This process still plans the run, owns it and writes its journal. */
public final class Spark {
    static final String WAIT = "ONEPLY_SPARK_WAIT";

    private final String master;
    private final Path home;
    private final Map<String, String> environment;
    private final Models models;

    /** From here on {@code models} loads no weights, and refuses a model that executors cannot run. */
    public Spark(String master, Path home, Map<String, String> environment, Models models) {
        if (master.isBlank()) {
            throw new BadInputException("--spark needs a master, such as spark://master.example.org:7077");
        }
        this.master = master;
        this.home = home;
        this.environment = environment;
        this.models = models;
        models.leaveUnloaded(Spark::requireLocal);
    }

    /**
     * The plan, on a cluster that is up and has loaded the model. Closing the plan lets go of the cluster.
     *
     * @param concurrency the most tasks at once; null for as many as the cluster takes
     */
    public RunPlan spread(Supplier<RunPlan> planner, @Nullable Integer concurrency, Consumer<String> note) {
        RunPlan plan = planner.get();
        try {
            ModelDeclaration model = plan.models().get(0);

            ProcessBuilder submit = new ProcessBuilder(SparkSubmit.command(master, environment));
            submit.environment().putAll(environment);
            ModelCopy copy = models.copyOf(model.name());
            Duration patience = patience();
            int most = Objects.requireNonNullElse(concurrency, Integer.MAX_VALUE);
            note.accept("Starting Spark at " + master);
            SparkCluster cluster = SparkCluster.start(
                    submit, copy, new SparkCluster.Options(master, new DriverLog(home), most, patience, note));
            // Each executor times its calls one at a time, and the report must name no other concurrency.
            return plan.oneCallAtOnce()
                    .around(context -> plan.experiment().conduct(context.on(cluster)), cluster::close);
        } catch (InterruptedException e) {
            plan.close();
            Thread.currentThread().interrupt();
            throw new FaultException("interrupted while Spark was starting", e);
        } catch (RuntimeException e) {
            plan.close();
            throw e;
        }
    }

    private static void requireLocal(ModelDeclaration model) {
        if (model.kind() == ModelDeclaration.Kind.HOSTED) {
            boolean free = model.price() != null && model.price().free();
            throw new BadInputException("--spark is for local models and baselines, and " + model.name()
                    + (free
                            ? " answers from a server, which more machines on this side would not speed up."
                            : (model.price() == null ? " may be" : " is")
                                    + " paid: Spark repeats the tasks that it loses, so a call could be billed twice.")
                    + " Leave --spark out, and raise --concurrency instead.");
        }
    }

    private Duration patience() {
        String seconds = environment.getOrDefault(WAIT, "180");
        if (!seconds.matches("[1-9][0-9]{0,8}")) {
            throw new BadInputException(WAIT + " must be a whole number of seconds from 1, not '" + seconds + "'");
        }
        return Duration.ofSeconds(Long.parseLong(seconds));
    }
}
