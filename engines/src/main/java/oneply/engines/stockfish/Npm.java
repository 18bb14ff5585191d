package oneply.engines.stockfish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;

/** The installed npm, which knows the user's registry. */
final class Npm {
    private Npm() {}

    /** Runs npm in a folder, with these variables added to our own, and returns its standard output. */
    static String run(Path folder, Map<String, String> variables, Duration allowed, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm");
        command.addAll(List.of(arguments));
        // Left on, npm would ask the registry about a newer npm.
        command.add("--no-update-notifier");
        Path out = Files.createTempFile("oneply-npm", ".out");
        Path err = Files.createTempFile("oneply-npm", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().putAll(variables);
            String shown = "npm " + String.join(" ", arguments);
            if (finish(builder, allowed, shown) != 0) {
                throw new FaultException(shown + " failed:\n" + text(err));
            }
            return text(out);
        } finally {
            Files.deleteIfExists(out);
            Files.deleteIfExists(err);
        }
    }

    private static int finish(ProcessBuilder builder, Duration allowed, String shown) throws InterruptedException {
        Process npm;
        try {
            npm = builder.start();
        } catch (IOException e) {
            throw new NotReadyException("cannot find npm, which Stockfish comes by. " + BuildFolder.INSTALL_NODE + ".");
        }
        try {
            if (!npm.waitFor(allowed.toSeconds(), TimeUnit.SECONDS)) {
                throw new FaultException(shown + " did not finish within " + allowed.toSeconds() + " s");
            }
            return npm.exitValue();
        } finally {
            npm.descendants().forEach(ProcessHandle::destroyForcibly);
            npm.destroyForcibly();
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).strip();
    }
}
