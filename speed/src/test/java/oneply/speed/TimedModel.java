package oneply.speed;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import oneply.inference.Architecture;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Recordings;
import oneply.lab.decision.Precision;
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

    static TimedModel ours(String name, Architecture architecture, Path folder, Precision precision)
            throws IOException {
        return new TimedModel(
                name,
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
                precision.name());
    }

    /** {@code peer} is as {@code time_makers.py} takes it. */
    static TimedModel peer(String name, String peer, Path folder, int threads) throws IOException {
        return new TimedModel(
                name,
                true,
                System.getenv().getOrDefault("ONEPLY_ORACLE_PYTHON", "python3"),
                Prerequisites.checkout()
                        .resolve("inference/src/test/python/time_makers.py")
                        .toString(),
                peer,
                folder.toString(),
                Integer.toString(threads));
    }

    void warmUp(String question) throws IOException, InterruptedException {
        ask(question);
        timings.clear();
    }

    void ask(String question) throws IOException, InterruptedException {
        in.append(question).append('\n').flush();
        timings.add(next());
        Thread.sleep(spins ? PAUSE_MILLIS : 0);
    }

    void end() throws IOException {
        in.close();
    }

    int asked() {
        return timings.size();
    }

    double seconds() {
        return seconds(asked());
    }

    /** Of the first so many questions. */
    double seconds(int questions) {
        return timings.stream().limit(questions).mapToDouble(TimedModel::time).sum();
    }

    /** Over the questions that both were asked. */
    double timeAgainst(TimedModel other) {
        int both = Math.min(asked(), other.asked());
        return seconds(both) / other.seconds(both);
    }

    /** The mean total variation from the answers of one that was asked at least as much. */
    double shiftFrom(TimedModel other) {
        return IntStream.range(0, asked())
                .mapToDouble(i -> shift(other, i))
                .average()
                .orElseThrow();
    }

    double largestShiftFrom(TimedModel other) {
        return IntStream.range(0, asked())
                .mapToDouble(i -> shift(other, i))
                .max()
                .orElseThrow();
    }

    double secondsToLoad() {
        return time(load);
    }

    double peakGibibytes() {
        return timings.get(asked() - 1).peakKibibytes() / 0x1p20;
    }

    /** On one core, processor time is the time that it takes, less what other programs took meanwhile. */
    private static double time(Timing timing) {
        return Runtime.getRuntime().availableProcessors() == 1 ? timing.cpuSeconds() : timing.seconds();
    }

    private double shift(TimedModel other, int question) {
        return Recordings.totalVariation(
                timings.get(question).probabilities(),
                other.timings.get(question).probabilities());
    }

    private Timing next() throws IOException {
        String line = out.readLine();
        if (line == null) {
            throw new IOException(name + " ended early; its message is above");
        }
        return ChessRequests.JSON.readValue(line, Timing.class);
    }
}
