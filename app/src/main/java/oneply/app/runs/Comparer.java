package oneply.app.runs;

import java.util.List;
import java.util.function.Function;
import oneply.app.findings.Finding;

/**
 * Compares runs of one kind, each with each later one.
 *
 * @param shape the type of the finding's value, for the API's description
 */
public record Comparer<S, M>(Class<? extends Record> shape, Function<List<RunView<S, M>>, Finding> compare) {}
