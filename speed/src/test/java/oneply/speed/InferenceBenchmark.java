package oneply.speed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import oneply.inference.Architecture;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Operations;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Request;

/**
 * A local model at both precisions beside its peers: {@code speed/run inference FOLDER [POSITIONS]}. All stay loaded and
 * take each question in turn, so that a busy spell slows all. Needs Linux, {@code cc}, and a Python with the makers'
 * packages in {@code ONEPLY_ORACLE_PYTHON}; for a language model, which must be a Llama, also {@code llama-server} on
 * the path. Under {@code taskset -c 0} it counts processor time, and so suits a busy machine. Exits with 1 if a target is missed.
 */
public final class InferenceBenchmark {
    private static final int QUESTIONS_A_POSITION = 3;
    private static final double TOLERANCE = 0.005;
    /** Where the processor lacks bfloat16, PyTorch takes many times as long in it. */
    private static final int BFLOAT16_POSITIONS = 1;

    private InferenceBenchmark() {}

    public static void main(String[] args) throws Exception {
        Architecture architecture = architecture("inference", args);
        Path folder = Path.of(args[0]);
        int positions = args.length > 1 ? Integer.parseInt(args[1]) : 17;
        int threads = Runtime.getRuntime().availableProcessors();
        boolean language = architecture == Architecture.LANGUAGE;
        // The first position warms all up, and its times are dropped.
        List<Request> requests = ShippedQuestions.draw(positions + 1);
        ProcessorPeak peak = ProcessorPeak.measure(threads);
        TimedModel float32 = TimedModel.ours("oneply, float32", architecture, folder, Precision.FLOAT32);
        TimedModel int8 = TimedModel.ours("oneply, int8", architecture, folder, Precision.INT8);
        TimedModel makers = TimedModel.peer("PyTorch, float32", TinyCheckpoints.nameOf(architecture), folder, threads);
        List<TimedModel> rivals = language
                ? List.of(
                        TimedModel.peer("llama-server, Q8_0", "llama-server", folder, threads),
                        TimedModel.peer("PyTorch, bfloat16", "bfloat16", folder, threads))
                : List.of();
        List<TimedModel> all = new ArrayList<>(List.of(float32, int8, makers));
        all.addAll(rivals);
        for (TimedModel side : all) {
            side.warmUp(ChessRequests.lines(requests.get(0)).get(1));
        }
        for (int position = 1; position <= positions; position++) {
            List<TimedModel> sides = language && position > BFLOAT16_POSITIONS ? all.subList(0, all.size() - 1) : all;
            for (String question : ChessRequests.lines(requests.get(position))) {
                for (TimedModel side : sides) {
                    side.ask(question);
                }
            }
        }
        for (TimedModel side : all) {
            side.end();
        }

        Figures.print("%s, %d positions of three questions, %d threads", architecture, positions, threads);
        table(all, makers);
        double operations = operations(architecture, folder, requests);
        share(float32, operations, peak.float32(), makers);
        share(int8, operations, peak.int8(), makers);
        boolean met = target("float32, time against PyTorch", float32.timeAgainst(makers), language ? 0.5 : 0.65);
        met &= target("float32, memory against PyTorch", float32.peakGibibytes() / makers.peakGibibytes(), 1);
        met &= target("float32, largest shift from PyTorch", float32.largestShiftFrom(makers), TOLERANCE);
        met &= target("int8, time against PyTorch, float32", int8.timeAgainst(makers), language ? 0.25 : 0.35);
        for (TimedModel rival : rivals) {
            met &= target("int8, time against " + rival.name, int8.timeAgainst(rival), 1);
        }
        System.exit(met ? 0 : 1);
    }

    static Architecture architecture(String benchmark, String[] args) {
        Optional<Architecture> found = args.length == 0 ? Optional.empty() : Architecture.detect(Path.of(args[0]));
        if (found.isEmpty()) {
            System.err.println("usage: speed/run " + benchmark
                    + " FOLDER [POSITIONS], where FOLDER holds a language model, Laya or Vega");
            System.exit(2);
        }
        return found.orElseThrow();
    }

    private static void table(List<TimedModel> sides, TimedModel makers) {
        Figures.print(
                "%-20s %12s %6s %10s %9s %11s", "", "s a position", "ratio", "s to load", "peak GiB", "mean shift");
        for (TimedModel side : sides) {
            Figures.print(
                    "%-20s %12.2f %6.2f %10.1f %9.2f %11.6f",
                    side.name,
                    side.seconds() * QUESTIONS_A_POSITION / side.asked(),
                    side.timeAgainst(makers),
                    side.secondsToLoad(),
                    side.peakGibibytes(),
                    side.shiftFrom(makers));
        }
    }

    private static double operations(Architecture architecture, Path folder, List<Request> requests) {
        List<Request> asked = new ArrayList<>(requests);
        asked.set(
                0,
                Request.of(requests.get(0).state(), requests.get(0).questions().get(1)));
        return Arrays.stream(Operations.count(architecture, folder, asked))
                .skip(1)
                .sum();
    }

    private static void share(TimedModel side, double operations, double peak, TimedModel makers) {
        double rate = operations / side.seconds();
        Figures.print(
                "%s: %.0f billion operations a second on weights, of a peak of %.0f, so %.0f%% remains."
                        + " At the peak, with no other work, the ratio would be %.2f.",
                side.name, rate / 1e9, peak / 1e9, 100 * (1 - rate / peak), operations / peak / makers.seconds());
    }

    private static boolean target(String name, double reached, double most) {
        Figures.print("%-7s %s: %.3g, for at most %s", reached <= most ? "met" : "MISSED", name, reached, most);
        return reached <= most;
    }
}
