package oneply.speed;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import oneply.inference.Architecture;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Recordings;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Request;
import oneply.rules.testing.Prerequisites;
import oneply.speed.InferenceTimer.Timing;

/** One side of {@link InferenceBenchmark}: a process with the model loaded, which ends when its input does. */
final class TimedModel {
    /** PyTorch's threads spin for a moment after a pass, which must not count against the next one. */
    private static final long PAUSE_MILLIS = 250;

    final String name;
    private final boolean spins;
    private final List<Timing> timings = new ArrayList<>();
    private final Writer in;
    private final BufferedReader out;
    private final Timing load;

    private TimedModel(String name, boolean spins, String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        this.name = name;
        this.spins = spins;
        in = process.outputWriter(StandardCharsets.UTF_8);
        out = process.inputReader(StandardCharsets.UTF_8);
        load = next();
    }

    /** {@code lanes} is how many positions it takes at once. */
    static TimedModel ours(Architecture architecture, Path folder, Precision precision, int lanes) throws IOException {
        return new TimedModel(
                named("oneply, " + precision.name().toLowerCase(Locale.ROOT), lanes),
                false,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-Doneply.checkout=" + Prerequisites.checkout(),
                "-cp",
                System.getProperty("java.class.path"),
                InferenceTimer.class.getName(),
                architecture.name(),
                folder.toString(),
                precision.name(),
                Integer.toString(lanes));
    }

    /** {@code peer} is as {@code time_makers.py} takes it. */
    static TimedModel peer(String name, String peer, Path folder, int threads, int lanes) throws IOException {
        return new TimedModel(
                named(name, lanes),
                true,
                System.getenv().getOrDefault("ONEPLY_ORACLE_PYTHON", "python3"),
                Prerequisites.checkout()
                        .resolve("inference/src/test/python/time_makers.py")
                        .toString(),
                peer,
                folder.toString(),
                Integer.toString(threads),
                Integer.toString(lanes));
    }

    private static String named(String name, int lanes) {
        return lanes == 1 ? name : name + ", " + lanes + " at once";
    }

    void warmUp(List<Request> positions) throws IOException, InterruptedException {
        ask(positions);
        timings.clear();
    }

    /** One round. */
    void ask(List<Request> positions) throws IOException, InterruptedException {
        // Each question is JSON already, and so is a list of them.
        in.append(positions.stream().map(ChessRequests::lines).toList() + "\n").flush();
        timings.add(next());
        Thread.sleep(spins ? PAUSE_MILLIS : 0);
    }

    void end() throws IOException {
        in.close();
    }

    int rounds() {
        return timings.size();
    }

    double seconds() {
        return seconds(rounds());
    }

    /** Of the first so many rounds. */
    private double seconds(int rounds) {
        return timings.stream().limit(rounds).mapToDouble(TimedModel::time).sum();
    }

    /** Over the rounds that both were asked. */
    double timeAgainst(TimedModel other) {
        int both = Math.min(rounds(), other.rounds());
        return seconds(both) / other.seconds(both);
    }

    /** The mean total variation from the answers of one that was asked at least as much. */
    double shiftFrom(TimedModel other) {
        return shifts(other).average().orElseThrow();
    }

    double largestShiftFrom(TimedModel other) {
        return shifts(other).max().orElseThrow();
    }

    double secondsToLoad() {
        return time(load);
    }

    double peakGibibytes() {
        return timings.get(rounds() - 1).peakKibibytes() / 0x1p20;
    }

    /** On one core, processor time is the time that it takes, less what other programs took meanwhile. */
    private static double time(Timing timing) {
        return Runtime.getRuntime().availableProcessors() == 1 ? timing.cpuSeconds() : timing.seconds();
    }

    private DoubleStream shifts(TimedModel other) {
        List<List<Double>> ours = answers();
        List<List<Double>> theirs = other.answers();
        return IntStream.range(0, ours.size()).mapToDouble(i -> Recordings.totalVariation(ours.get(i), theirs.get(i)));
    }

    private List<List<Double>> answers() {
        return timings.stream().flatMap(round -> round.answers().stream()).toList();
    }

    private Timing next() throws IOException {
        String line = out.readLine();
        if (line == null) {
            throw new IOException(name + " ended early; its message is above");
        }
        return ChessRequests.JSON.readValue(line, Timing.class);
    }
}
