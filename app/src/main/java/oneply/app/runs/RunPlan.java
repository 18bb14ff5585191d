package oneply.app.runs;

import java.util.List;
import java.util.function.Supplier;
import oneply.inference.onnx.Cores;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Experiment;
import org.jspecify.annotations.Nullable;

/**
 * A run that is checked and ready, and of which nothing is stored yet.
 *
 * @param models those that it calls
 * @param concurrency what suits it if the user does not say
 * @param release frees its models and engines
 */
public record RunPlan(
        String kind,
        Object settings,
        Experiment experiment,
        List<ModelDeclaration> models,
        int concurrency,
        Runnable release,
        @Nullable String label)
        implements AutoCloseable {
    private static final int HOSTED_CONCURRENCY = 4;

    public RunPlan(
            String kind,
            Object settings,
            Experiment experiment,
            List<ModelDeclaration> models,
            int concurrency,
            Runnable release) {
        this(kind, settings, experiment, models, concurrency, release, null);
    }

    /** Of a run that calls one model. It holds nothing yet: see {@link #holding}. */
    public static RunPlan asking(ModelDeclaration model, String kind, Object settings, Experiment experiment) {
        return new RunPlan(kind, settings, experiment, List.of(model), concurrencyFor(model), () -> {});
    }

    /** Makes a plan that takes over something open. If there is no plan, that is freed at once. */
    public static RunPlan holding(Runnable release, Supplier<RunPlan> planner) {
        try {
            RunPlan plan = planner.get();
            return plan.around(plan.experiment, release);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    /**
     * This plan as the rest of a stored run. Closes it and refuses unless it asks as that run did.
     *
     * @param suspects what may have changed, as a plural subject
     */
    public RunPlan continuing(boolean asksAlike, String suspects) {
        if (!asksAlike) {
            close();
            throw new NotReadyException(suspects
                    + " have changed since this run began, so its two parts would not be comparable. Start a new run.");
        }
        return this;
    }

    /** With the user's name for the run, as a {@link LabelRequest} gives it. */
    public RunPlan labelled(@Nullable String text) {
        return new RunPlan(kind, settings, experiment, models, concurrency, release, text);
    }

    public RunPlan oneCallAtOnce() {
        return new RunPlan(kind, settings, experiment, models, 1, release, label);
    }

    /** A local model fills the cores with a pass or two; a hosted one mostly waits. */
    public static int concurrencyFor(ModelDeclaration model) {
        return switch (model.kind()) {
            case BASELINE, RECORDED ->
                Math.min(HOSTED_CONCURRENCY, Runtime.getRuntime().availableProcessors());
            case LOCAL -> Cores.usualPasses(Precision.of(model.name()));
            case HOSTED -> HOSTED_CONCURRENCY;
        };
    }

    /** With another experiment that wraps this one's, and something more to free. */
    public RunPlan around(Experiment wrapping, Runnable alsoRelease) {
        Runnable releaseBoth = () -> {
            alsoRelease.run();
            release.run();
        };
        return new RunPlan(kind, settings, wrapping, models, concurrency, releaseBoth, label);
    }

    @Override
    public void close() {
        release.run();
    }
}
