package oneply.speed;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import oneply.inference.Architecture;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.prompt.StateFormat;
import oneply.rules.testing.Prerequisites;
import oneply.speed.InferenceTimer.Timing;

/**
 * A local model beside its makers' package on PyTorch: {@code speed/run inference FOLDER [POSITIONS]}. Both stay
 * loaded and take each question in turn, so that a busy spell slows both. Needs Linux, and a Python with the makers'
 * packages in {@code ONEPLY_ORACLE_PYTHON}. Exits with 1 if ours is slower, takes more memory or answers differently.
 */
public final class InferenceBenchmark {
    private static final int OPTIONS = 12;
    private static final int QUESTIONS_A_STATE = 3;
    private static final double TOLERANCE = 0.005;
    /** PyTorch's threads spin for a moment after a pass, which must not count against the next one. */
    private static final long PAUSE_MILLIS = 250;

    private InferenceBenchmark() {}

    public static void main(String[] args) throws Exception {
        Optional<Architecture> found = args.length == 0 ? Optional.empty() : Architecture.detect(Path.of(args[0]));
        if (found.isEmpty()) {
            System.err.println(
                    "usage: speed/run inference FOLDER [POSITIONS], where FOLDER holds a language model, Laya or Vega");
            System.exit(2);
        }
        Architecture architecture = found.orElseThrow();
        String threads = Integer.toString(Runtime.getRuntime().availableProcessors());
        List<String> questions = questions(args.length > 1 ? Integer.parseInt(args[1]) : 17);
        Side ours = new Side(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                InferenceTimer.class.getName(),
                architecture.name(),
                args[0]);
        Side makers = new Side(
                System.getenv().getOrDefault("ONEPLY_ORACLE_PYTHON", "python3"),
                Prerequisites.checkout()
                        .resolve("inference/src/test/python/time_makers.py")
                        .toString(),
                TinyCheckpoints.nameOf(architecture),
                args[0],
                threads);
        // Another position warms both up, and its times are dropped.
        String warmUp = ChessRequests.lines(ChessRequests.draw(0, OPTIONS, StateFormat.BOARD, false))
                .get(0);
        ours.ask(warmUp);
        makers.ask(warmUp);
        for (String question : questions) {
            Timing our = ours.ask(question);
            Timing their = makers.ask(question);
            ours.timings.add(our);
            makers.timings.add(their);
            System.err.printf(Locale.ROOT, "%.2f s against %.2f s%n", our.seconds(), their.seconds());
        }
        ours.in.close();
        makers.in.close();
        System.out.println(architecture + ", " + questions.size() + " questions, " + threads + " threads");
        System.exit(report(ours, makers) ? 0 : 1);
    }

    private static List<String> questions(int positions) {
        return IntStream.rangeClosed(1, positions)
                .mapToObj(seed -> ChessRequests.draw(seed, OPTIONS, StateFormat.BOARD, false))
                .flatMap(request -> ChessRequests.lines(request).stream())
                .toList();
    }

    private static boolean report(Side ours, Side makers) {
        System.out.println("                          oneply   makers    ratio");
        double time = row("seconds a question", ours, makers, side -> side.mean(Timing::seconds));
        // A language model reads a state once, which helps only its later questions.
        double first = row("a state's first one", ours, makers, Side::meanOfFirsts);
        row("CPU seconds a question", ours, makers, side -> side.mean(Timing::cpuSeconds));
        row("seconds to load", ours, makers, side -> side.load.seconds());
        double memory = row(
                "peak GiB",
                ours,
                makers,
                side -> side.timings.get(side.timings.size() - 1).peakKibibytes() / 0x1p20);
        List<Double> ratios = new ArrayList<>();
        double difference = 0;
        for (int i = 0; i < ours.timings.size(); i++) {
            Timing our = ours.timings.get(i);
            Timing their = makers.timings.get(i);
            ratios.add(our.seconds() / their.seconds());
            for (int outcome = 0; outcome < their.probabilities().size(); outcome++) {
                difference = Math.max(
                        difference,
                        Math.abs(our.probabilities().get(outcome)
                                - their.probabilities().get(outcome)));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "  single questions took %.2f to %.2f of the makers' time%n",
                Collections.min(ratios),
                Collections.max(ratios));
        System.out.printf(Locale.ROOT, "  probabilities differ by at most %.1e%n", difference);
        return time <= 1 && first <= 1 && memory <= 1 && difference <= TOLERANCE;
    }

    private static double row(String name, Side ours, Side makers, ToDoubleFunction<Side> figure) {
        double our = figure.applyAsDouble(ours);
        double their = figure.applyAsDouble(makers);
        System.out.printf(Locale.ROOT, "  %-22s %7.2f  %7.2f  %7.2f%n", name, our, their, our / their);
        return our / their;
    }

    /** A process with the model loaded. It ends when its input does. */
    private static final class Side {
        private final List<Timing> timings = new ArrayList<>();
        private final String program;
        private final Writer in;
        private final BufferedReader out;
        private final Timing load;

        Side(String... command) throws IOException {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            program = command[0];
            in = process.outputWriter(StandardCharsets.UTF_8);
            out = process.inputReader(StandardCharsets.UTF_8);
            load = next();
        }

        Timing ask(String question) throws IOException, InterruptedException {
            Thread.sleep(PAUSE_MILLIS);
            in.append(question).append('\n').flush();
            return next();
        }

        double mean(ToDoubleFunction<Timing> figure) {
            return timings.stream().mapToDouble(figure).average().orElseThrow();
        }

        double meanOfFirsts() {
            return IntStream.iterate(0, i -> i < timings.size(), i -> i + QUESTIONS_A_STATE)
                    .mapToDouble(i -> timings.get(i).seconds())
                    .average()
                    .orElseThrow();
        }

        private Timing next() throws IOException {
            String line = out.readLine();
            if (line == null) {
                throw new IOException(program + " ended early; its message is above");
            }
            return ChessRequests.JSON.readValue(line, Timing.class);
        }
    }
}
