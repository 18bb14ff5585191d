package oneply.app.spark;

import java.util.List;
import oneply.lab.decision.Prompt;
import oneply.lab.run.Call;
import org.jspecify.annotations.Nullable;

/** Some calls for an executor. {@code horizon} is how far a baseline searches. */
record Task(long number, int horizon, @Nullable Prompt prompt, List<Call> calls) {}
