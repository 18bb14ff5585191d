package oneply.app.findings;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import oneply.app.report.Document;

/**
 * A comparison or a fit.
 *
 * @param value what is shown as JSON
 * @param report in full, with at most so many examples in each part
 */
public record Finding(Record value, Supplier<Document> overview, IntFunction<Document> report) {}
