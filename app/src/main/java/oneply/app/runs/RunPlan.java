package oneply.app.runs;

import java.util.List;
import oneply.lab.decision.ModelDeclaration;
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

    /** With the user's name for the run, as a {@link LabelRequest} gives it. */
    public RunPlan labelled(@Nullable String text) {
        return new RunPlan(kind, settings, experiment, models, concurrency, release, text);
    }

    /** A local model fills the cores by itself; a hosted one mostly waits. */
    public static int concurrencyFor(ModelDeclaration model) {
        return switch (model.kind()) {
            case BASELINE, RECORDED ->
                Math.min(HOSTED_CONCURRENCY, Runtime.getRuntime().availableProcessors());
            case LOCAL -> 1;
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
