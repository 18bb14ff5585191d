package oneply.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.speed.Figures.median;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import oneply.rules.testing.Prerequisites;

/** Times the whole {@code oneply perft} process against Stockfish's {@code go perft}. Argument: rounds (3). */
public final class PerftBenchmark {
    private static final String FEN = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
    private static final String DEPTH = "6";
    private static final String PUBLISHED_NODES = "706045033";
    private static final double TARGET = 1.5;

    private PerftBenchmark() {}

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        String oneply = Prerequisites.checkout().resolve("oneply").toString();
        String stockfish = Prerequisites.program("stockfish").toString();
        double[] ours = new double[rounds];
        double[] theirs = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            ours[i] = seconds(List.of(oneply, "perft", DEPTH, "--fen", FEN), "");
            theirs[i] = seconds(List.of(stockfish), "position fen " + FEN + "\ngo perft " + DEPTH + "\nquit\n");
        }
        double ratio = median(ours) / median(theirs);
        System.out.printf(Locale.ROOT, "perft, %s nodes on both sides, median of %d%n", PUBLISHED_NODES, rounds);
        System.out.printf(Locale.ROOT, "oneply     %6.2f s%nStockfish  %6.2f s%n", median(ours), median(theirs));
        System.out.printf(Locale.ROOT, "ratio      %6.2f (target: at most %.1f)%n", ratio, TARGET);
        System.exit(ratio <= TARGET ? 0 : 1);
    }

    private static double seconds(List<String> command, String input) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || !output.strip().matches("(?s).*\\s" + PUBLISHED_NODES)) {
            throw new IllegalStateException(command.get(0) + " did not count " + PUBLISHED_NODES + ":\n" + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
