package oneply.rules.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a script that uses python-chess, as a separate process. */
public final class Python {
    private Python() {}

    /** The lines that a script, named from the checkout's root, prints for these lines of input. */
    public static List<String> run(String script, List<String> input, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Prerequisites.pythonWithChess(),
                Prerequisites.checkout().resolve(script).toString()));
        command.addAll(List.of(arguments));
        Path file = Files.write(Files.createTempFile("oneply-python", ".txt"), input);
        try {
            Process process = new ProcessBuilder(command)
                    .redirectInput(file.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(script + " exited with status " + process.exitValue());
            }
            return output.lines().toList();
        } finally {
            Files.delete(file);
        }
    }
}
