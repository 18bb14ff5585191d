package oneply.speed;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.rules.testing.Prerequisites;
import oneply.store.Json;

/** {@code ./oneply} as a user runs it, over a scratch data folder. */
record Launcher(Path home, Map<String, String> environment) implements AutoCloseable {

    record Timed(String out, double seconds, long peakMegabytes) {
        JsonNode json() throws IOException {
            return Json.MAPPER.readTree(out);
        }
    }

    static Launcher scratch(Map<String, String> environment) throws IOException {
        return new Launcher(Files.createTempDirectory("oneply-speed"), environment);
    }

    Timed run(String... args) throws IOException, InterruptedException {
        return execute(Stream.concat(Stream.of("--json"), Stream.of(args)).toList());
    }

    String text(String... args) throws IOException, InterruptedException {
        return execute(List.of(args)).out();
    }

    private Timed execute(List<String> args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(args);
        command.add(0, Prerequisites.checkout().resolve("oneply").toString());
        Path out = home.resolve("stdout.log");
        Path log = home.resolve("stderr.log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(log.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("ONEPLY_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        long peak = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakMegabytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command + " failed: " + Files.readString(log));
        }
        return new Timed(Files.readString(out), seconds, peak);
    }

    /** The most resident memory so far. Only Linux tells, and only while the process lives. */
    private static long peakMegabytes(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+) kB")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) / 1024 : 0;
        } catch (IOException e) {
            return 0;
        }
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
