package oneply.speed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.inference.Architecture;
import oneply.inference.onnx.Cores;
import oneply.inference.testing.Operations;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Request;

/**
 * A local model at both precisions beside its peers: {@code speed/run inference FOLDER [POSITIONS]}. All stay loaded and
 * take each round of two positions in turn, so that a busy spell slows all. oneply and PyTorch are timed with one
 * position at a time and with two at once. The targets hold a run's default way to the faster of PyTorch's.
 *
 * <p>Needs Linux, {@code cc}, and a Python with the makers' packages in {@code ONEPLY_ORACLE_PYTHON}; for a language model,
 * which must be a Llama, also {@code llama-server} on the path. Under {@code taskset -c 0} it counts processor time, and so
 * suits a busy machine. Exits with 1 if a target is missed.
 */
public final class InferenceBenchmark {
    private static final int POSITIONS_A_ROUND = 2;
    private static final double TOLERANCE = 0.005;
    /** Where the processor lacks bfloat16, PyTorch takes many times as long in it. */
    private static final int BFLOAT16_ROUNDS = 1;

    private InferenceBenchmark() {}

    public static void main(String[] args) throws Exception {
        Architecture architecture = architecture("inference", args);
        Path folder = Path.of(args[0]);
        int rounds = Math.max(1, (args.length > 1 ? Integer.parseInt(args[1]) : 16) / POSITIONS_A_ROUND);
        int threads = Runtime.getRuntime().availableProcessors();
        List<Integer> ways = Stream.of(1, Cores.passesAtOnce()).distinct().toList();
        boolean language = architecture == Architecture.LANGUAGE;
        // The first round warms all up, and its times are dropped.
        List<Request> requests = ShippedQuestions.draw((rounds + 1) * POSITIONS_A_ROUND);
        ProcessorPeak peak = ProcessorPeak.measure(threads);
        List<TimedModel> floats = new ArrayList<>();
        List<TimedModel> wholes = new ArrayList<>();
        List<TimedModel> torches = new ArrayList<>();
        for (int lanes : ways) {
            floats.add(TimedModel.ours(architecture, folder, Precision.FLOAT32, lanes));
            wholes.add(TimedModel.ours(architecture, folder, Precision.INT8, lanes));
            torches.add(
                    TimedModel.peer("PyTorch, float32", TinyCheckpoints.nameOf(architecture), folder, threads, lanes));
        }
        List<TimedModel> rivals = language
                ? List.of(
                        TimedModel.peer("llama-server, Q8_0", "llama-server", folder, threads, 1),
                        TimedModel.peer("PyTorch, bfloat16", "bfloat16", folder, threads, 1))
                : List.of();
        List<TimedModel> all =
                Stream.of(floats, wholes, torches, rivals).flatMap(List::stream).toList();
        for (TimedModel side : all) {
            side.warmUp(round(requests, 0));
        }
        for (int round = 1; round <= rounds; round++) {
            for (TimedModel side : language && round > BFLOAT16_ROUNDS ? all.subList(0, all.size() - 1) : all) {
                side.ask(round(requests, round));
            }
        }
        for (TimedModel side : all) {
            side.end();
        }

        TimedModel float32 = floats.get(ways.indexOf(Cores.usualPasses(Precision.FLOAT32)));
        TimedModel int8 = wholes.get(ways.indexOf(Cores.usualPasses(Precision.INT8)));
        TimedModel makers = Collections.min(torches, Comparator.comparingDouble(TimedModel::seconds));
        Figures.print(
                "%s, %d positions of three questions, %d threads", architecture, rounds * POSITIONS_A_ROUND, threads);
        table(all, makers);
        double operations = Arrays.stream(Operations.count(architecture, folder, requests))
                .skip(POSITIONS_A_ROUND)
                .sum();
        share(float32, operations, peak.float32(), makers);
        share(int8, operations, peak.int8(), makers);
        boolean met = target("float32, time against PyTorch", float32.timeAgainst(makers), language ? 0.5 : 0.65);
        met &= target(
                "float32, memory against PyTorch",
                float32.peakGibibytes() / torches.get(0).peakGibibytes(),
                1);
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
                "%-28s %12s %6s %10s %9s %11s", "", "s a position", "ratio", "s to load", "peak GiB", "mean shift");
        for (TimedModel side : sides) {
            Figures.print(
                    "%-28s %12.2f %6.2f %10.1f %9.2f %11.6f",
                    side.name,
                    side.seconds() / side.rounds() / POSITIONS_A_ROUND,
                    side.timeAgainst(makers),
                    side.secondsToLoad(),
                    side.peakGibibytes(),
                    side.shiftFrom(makers));
        }
    }

    private static List<Request> round(List<Request> requests, int round) {
        return requests.subList(round * POSITIONS_A_ROUND, (round + 1) * POSITIONS_A_ROUND);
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
