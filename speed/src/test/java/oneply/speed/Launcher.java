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
record Launcher(Path checkout, Path home, Map<String, String> environment) implements AutoCloseable {

    record Timed(String out, double seconds, long peakMegabytes) {
        JsonNode json() throws IOException {
            return Json.MAPPER.readTree(out);
        }
    }

    static Launcher scratch(Map<String, String> environment) throws IOException {
        return new Launcher(Prerequisites.checkout(), Files.createTempDirectory("oneply-speed"), environment);
    }

    /** The program of another checkout, over the same data folder. */
    Launcher in(Path other) {
        return new Launcher(other, home, environment);
    }

    /** User and system time of the whole process, as the shell counts it. */
    double processorSeconds(String... args) throws IOException, InterruptedException {
        ProcessBuilder builder = process(List.of(args));
        builder.command().addAll(0, List.of("sh", "-c", "\"$@\" >&2 && times", "sh"));
        Matcher time =
                Pattern.compile("(\\d+)m([\\d.]+)s").matcher(execute(builder).out());
        return time.results()
                .mapToDouble(found -> 60 * Integer.parseInt(found.group(1)) + Double.parseDouble(found.group(2)))
                .sum();
    }

    Timed run(String... args) throws IOException, InterruptedException {
        return execute(Stream.concat(Stream.of("--json"), Stream.of(args)).toList());
    }

    String text(String... args) throws IOException, InterruptedException {
        return execute(List.of(args)).out();
    }

    ProcessBuilder process(List<String> args) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(args))
                .redirectOutput(home.resolve("stdout.log").toFile())
                .redirectError(home.resolve("stderr.log").toFile());
        builder.command().add(0, checkout.resolve("oneply").toString());
        builder.environment().putAll(environment);
        builder.environment().put("ONEPLY_HOME", home.toString());
        return builder;
    }

    String said() throws IOException {
        return Files.readString(home.resolve("stderr.log"));
    }

    private Timed execute(List<String> args) throws IOException, InterruptedException {
        return execute(process(args));
    }

    private Timed execute(ProcessBuilder builder) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = builder.start();
        long peak = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakMegabytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(builder.command() + " failed: " + said());
        }
        return new Timed(Files.readString(home.resolve("stdout.log")), seconds, peak);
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
