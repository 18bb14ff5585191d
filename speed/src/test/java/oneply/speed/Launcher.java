package oneply.speed;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.rules.testing.Prerequisites;
import oneply.store.Json;

/** {@code ./oneply} as a user runs it, over a scratch data folder. */
record Launcher(Path home, Map<String, String> environment) implements AutoCloseable {

    record Timed(JsonNode json, double seconds) {}

    static Launcher scratch(Map<String, String> environment) throws IOException {
        return new Launcher(Files.createTempDirectory("oneply-speed"), environment);
    }

    Timed run(String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Prerequisites.checkout().resolve("oneply").toString(), "--json"));
        command.addAll(List.of(args));
        Path log = home.resolve("stderr.log");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(log.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("ONEPLY_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        byte[] out = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed: " + Files.readString(log));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Timed(Json.MAPPER.readTree(out), seconds);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
