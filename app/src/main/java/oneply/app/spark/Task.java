package oneply.app.spark;

import java.util.List;
import oneply.lab.run.Call;

/** Some calls for an executor. {@code horizon} is how far a baseline searches. */
record Task(long number, int horizon, List<Call> calls) {}
