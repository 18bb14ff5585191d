package oneply.app.cli.sets;

import oneply.rules.MateSolver;
import oneply.store.sets.importing.ImportSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that {@code import} and {@code fetch} share. */
final class LabellingOptions {
    @Option(names = "--horizon", paramLabel = "H", description = "Search for mates this deep, from 2 to 5. Default: 3.")
    int horizon = ImportSettings.DEFAULT_HORIZON;

    @Option(names = "--limit", paramLabel = "K", description = "Stop after the first K positions are stored.")
    @Nullable
    Integer limit;

    @Option(names = "--per-group", paramLabel = "K", description = "Keep the first K of each group, then stop.")
    @Nullable
    Integer perGroup;

    @Option(names = "--hard", description = "Keep only mates that shortcuts find at most a quarter of the time.")
    boolean hard;

    @Option(names = "--overwrite", description = "Replace a set of the same name.")
    boolean overwrite;

    @Option(
            names = "--work-limit",
            paramLabel = "N",
            description = "Skip a position whose search visits more than N others. Default: ${DEFAULT-VALUE}.")
    long workLimit = MateSolver.DEFAULT_NODE_LIMIT;

    @Mixin
    ThreadsOption threads;

    ImportSettings.Builder settings(String name) {
        return ImportSettings.named(name)
                .horizon(horizon)
                .limit(limit)
                .perGroup(perGroup)
                .hardOnly(hard)
                .overwrite(overwrite)
                .workLimit(workLimit)
                .threads(threads.count);
    }
}
