package oneply.app.cli;

import java.util.function.Consumer;
import oneply.app.Laboratory;
import oneply.app.report.EstimateText;
import oneply.app.runs.RunPlan;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that starts a run, with the flags that all runs share. */
public abstract class RunCommand extends LabCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds every draw of the run.")
    protected @Nullable Long seed;

    @Option(names = "--dry-run", description = "Print the first request and an estimate; call and store nothing.")
    private boolean dryRun;

    @Mixin
    private LimitOptions limits;

    protected abstract RunPlan plan(Laboratory lab) throws InterruptedException;

    protected abstract Estimate estimate(Laboratory lab) throws InterruptedException;

    /** Shows the run while it goes on. */
    protected Consumer<Event> watcher(Terminal terminal) {
        return event -> {};
    }

    @Override
    protected final int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        if (dryRun) {
            Estimate estimate = estimate(lab);
            limits.request().requireFitting(estimate);
            terminal.result(estimate, () -> EstimateText.render(estimate, limits.request()));
            return ExitStatus.DONE;
        }
        return Foreground.execute(lab, lab.runs().start(plan(lab), limits.request()), terminal, watcher(terminal));
    }
}
