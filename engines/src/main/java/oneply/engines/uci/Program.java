package oneply.engines.uci;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to start one build of an engine.
 *
 * @param title its name in results; null to take the one it gives itself
 * @param folder where it runs, so that it finds the files beside it
 * @param options what its user wants set in every game
 * @param megabytes about how much memory one process takes
 * @param ifAbsent the remedy when the command cannot be started
 */
public record Program(
        String name,
        @Nullable String title,
        List<String> command,
        Path folder,
        Map<String, String> options,
        int megabytes,
        String ifAbsent) {}
