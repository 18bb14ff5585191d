package oneply.app.spark;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import oneply.app.models.ModelCopy;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.OneplyException;
import oneply.lab.prompt.PromptedModel;
import oneply.lab.run.Outcome;
import oneply.lab.run.StopReason;
import oneply.lab.run.TaskResult;
import org.jspecify.annotations.Nullable;

/** Answers tasks inside a Spark executor. It loads the model for the first, and keeps it while the executor lives. */
public final class ExecutorWorker implements UnaryOperator<String> {
    private final ModelCopy copy;
    private final Map<String, String> environment;
    private @Nullable DecisionModel model;

    /** The Spark job calls this by reflection. */
    public ExecutorWorker(String setup, int threads) {
        this(setup, System.getenv());
        System.setProperty("oneply.threads", String.valueOf(threads));
    }

    ExecutorWorker(String setup, Map<String, String> environment) {
        this.copy = JsonLine.read(setup, ModelCopy.class);
        this.environment = environment;
    }

    @Override
    public String apply(String line) {
        Task task = JsonLine.read(line, Task.class);
        try {
            return JsonLine.write(answer(task));
        } catch (OneplyException e) {
            // Spark would repeat a task that threw, and the same would be missing each time.
            String cause = "on the Spark executor "
                    + ManagementFactory.getRuntimeMXBean().getName()
                    + ", with the data folder " + copy.homeIn(environment) + ": " + e.getMessage()
                    + " Executors download nothing: put the model on that machine, or name another data folder with"
                    + " spark.executorEnv.ONEPLY_HOME.";
            return JsonLine.write(new TaskResult(task.number(), List.of(), null, new Outcome(StopReason.FAULT, cause)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Spark ended the task", e);
        }
    }

    private TaskResult answer(Task task) throws InterruptedException {
        DecisionModel asked = PromptedModel.of(Baseline.atHorizon(model(), task.horizon()), task.prompt());
        if (asked.declaration().kind() == ModelDeclaration.Kind.BASELINE) {
            return TaskResult.of(task.number(), asked, task.calls());
        }
        // A network uses all the executor's cores, so tasks take turns here, where waiting counts as no latency.
        synchronized (copy) {
            return TaskResult.of(task.number(), asked, task.calls());
        }
    }

    private synchronized DecisionModel model() {
        if (model == null) {
            model = copy.open(environment);
        }
        return model;
    }
}
