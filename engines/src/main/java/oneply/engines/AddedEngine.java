package oneply.engines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import oneply.engines.uci.Program;

/**
 * A user's own UCI engine.
 *
 * @param path absolute
 * @param title what it called itself when it was added
 */
public record AddedEngine(String path, List<String> arguments, Map<String, String> options, String title) {
    private static final int USUAL_MEGABYTES = 135;

    Program program(String name) {
        List<String> command = new ArrayList<>(List.of(path));
        command.addAll(arguments);
        return new Program(
                name,
                null,
                command,
                Path.of(path).resolveSibling(".").normalize(),
                options,
                USUAL_MEGABYTES,
                "Check that the path of " + name + " is that of a UCI engine built for this machine.");
    }
}
