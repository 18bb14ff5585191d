package oneply.speed;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import oneply.inference.Architecture;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Precision;

/** Our side of {@link InferenceBenchmark}, in a process of its own so that its peak memory is its own. */
public final class InferenceTimer {
    private final long started = System.nanoTime();
    private final Duration cpuStarted = cpu();

    private InferenceTimer() {}

    /** Prints a {@link Timing} when the model is loaded, and one for each line of positions on standard input. */
    public static void main(String[] args) throws Exception {
        Architecture architecture = Architecture.valueOf(args[0]);
        Path folder = Path.of(args[1]);
        ExecutorService lanes = Executors.newFixedThreadPool(Integer.parseInt(args[3]));
        InferenceTimer loading = new InferenceTimer();
        try (DecisionModel model = Precision.valueOf(args[2]) == Precision.INT8
                ? TinyCheckpoints.loadInt8(architecture, folder, ShippedQuestions.kept(folder))
                : TinyCheckpoints.load(architecture, folder)) {
            loading.report(List.of());
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                InferenceTimer asking = new InferenceTimer();
                List<Future<List<List<Double>>>> positions = ChessRequests.JSON
                        .readTree(line)
                        .valueStream()
                        .map(position -> lanes.submit(() -> answer(model, position)))
                        .toList();
                List<List<Double>> answers = new ArrayList<>();
                for (Future<List<List<Double>>> position : positions) {
                    answers.addAll(position.get());
                }
                asking.report(answers);
            }
        } finally {
            lanes.shutdownNow();
        }
    }

    private static List<List<Double>> answer(DecisionModel model, JsonNode position)
            throws CallFailure, InterruptedException {
        List<List<Double>> answers = new ArrayList<>();
        for (JsonNode question : position) {
            Answer answer =
                    model.decide(ChessRequests.fromJson(question)).answers().get(0);
            if (!(answer instanceof Answer.Given given)) {
                throw new IllegalStateException("no answer to time: " + answer);
            }
            answers.add(given.probabilities());
        }
        return answers;
    }

    private void report(List<List<Double>> answers) throws IOException {
        double seconds = (System.nanoTime() - started) / 1e9;
        double cpuSeconds = cpu().minus(cpuStarted).toNanos() / 1e9;
        long peak = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
        System.out.println(ChessRequests.JSON.writeValueAsString(new Timing(seconds, cpuSeconds, peak, answers)));
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** What either side says after a step. The peak is that of the process so far. */
    public record Timing(double seconds, double cpuSeconds, long peakKibibytes, List<List<Double>> answers) {}
}
