package oneply.app.runs;

import java.util.List;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Experiment;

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
        Runnable release)
        implements AutoCloseable {

    private static final int HOSTED_CONCURRENCY = 4;

    /** A local model fills the cores by itself; a hosted one mostly waits. */
    public static int concurrencyFor(ModelDeclaration model) {
        return switch (model.kind()) {
            case BASELINE -> Math.min(HOSTED_CONCURRENCY, Runtime.getRuntime().availableProcessors());
            case LOCAL -> 1;
            case HOSTED -> HOSTED_CONCURRENCY;
        };
    }

    @Override
    public void close() {
        release.run();
    }
}
