package oneply.app.cli;

import oneply.app.runs.LimitsRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits that every run, and every resume, takes. */
public final class LimitOptions {
    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "How many calls or games may be in flight at once.")
    private @Nullable Integer concurrency;

    @Option(
            names = "--max-calls",
            paramLabel = "N",
            description = "The most attempts in the whole run, retries and earlier parts included.")
    private @Nullable Long maxCalls;

    @Option(names = "--max-cost", paramLabel = "USD", description = "The most US dollars for the whole run.")
    private @Nullable Double maxCost;

    public LimitsRequest request() {
        return new LimitsRequest(concurrency, maxCalls, maxCost);
    }
}
