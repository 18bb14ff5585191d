package oneply.lab.decision;

/**
 * Answers typed questions about a state with probabilities. Implementations are safe to call from many threads.
 * Whoever opened a model closes it; a run never does.
 */
public interface DecisionModel extends AutoCloseable {
    ModelDeclaration declaration();

    /** Makes exactly one attempt. Retries, budgets and the journal are the caller's job. */
    Reply decide(Request request) throws CallFailure, InterruptedException;

    /** Whether the model would read the whole request with nothing cut. The declared option limit is checked apart. */
    default boolean fits(Request request) {
        return true;
    }

    default Forecast forecast(Request request) {
        return Forecast.plain(request);
    }

    @Override
    default void close() {}
}
