package oneply.app.cli;

import java.util.function.Supplier;
import oneply.app.Laboratory;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunPlan;
import oneply.lab.run.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code --spark}. It is no setting, so no request over HTTP can start a program or name an address. */
public final class SparkOption {
    private final OptionSpec option = OptionSpec.builder("--spark")
            .paramLabel("MASTER")
            .type(String.class)
            .description("Have a Spark cluster answer, such as spark://HOST:7077. For local models and baselines.")
            .build();

    public void addTo(CommandSpec command) {
        command.addOption(option);
    }

    public boolean given() {
        return master() != null;
    }

    /** Makes a dry run refuse the models that the run would. It starts nothing. */
    void rehearse(Laboratory lab) {
        String master = master();
        if (master != null) {
            var unused = lab.spark(master);
        }
    }

    /** The plan, on the cluster if one is named. */
    public RunPlan plan(Laboratory lab, Supplier<RunPlan> planner, LimitsRequest limits, Terminal terminal) {
        String master = master();
        if (master == null) {
            return planner.get();
        }
        // A limit out of bounds is refused before Spark starts.
        var unused = limits.over(Limits.NONE);
        return lab.spark(master).spread(planner, limits.concurrency(), terminal::note);
    }

    private @Nullable String master() {
        return option.getValue();
    }
}
