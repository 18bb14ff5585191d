package oneply.speed;

import static java.util.stream.Collectors.joining;
import static oneply.speed.Figures.print;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import oneply.rules.Fen;
import oneply.rules.MateLabels;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import oneply.rules.testing.Prerequisites;
import oneply.rules.testing.Python;

/**
 * Labels every move at horizon 3, here and on python-chess, on the same puzzles and in processor time. Then measures the
 * work at horizons 4 and 5. Arguments: Lichess CSV files (the mates in one, two and three beside the checkout).
 */
public final class LabellingBenchmark {
    private static final String PEER = "speed/src/test/python/label_moves.py";
    private static final int HORIZON = 3;
    private static final int SHARED_POSITIONS = 60;
    private static final int DEEP_POSITIONS = 300;
    private static final int ROUNDS = 100;
    private static final double TARGET = 300;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private LabellingBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<Position> puzzles = new ArrayList<>();
        for (int i = 0; i < (args.length > 0 ? args.length : 3); i++) {
            puzzles.addAll(read(
                    args.length > 0
                            ? Path.of(args[i])
                            : Prerequisites.shared("data/lichess/mateIn" + (i + 1) + ".csv")));
        }
        print("horizon 3, %d puzzles, from a cold start: %.0f positions/s", puzzles.size(), rate(puzzles, 1));
        List<Position> sample = spread(puzzles, SHARED_POSITIONS);
        double ours = rate(sample, ROUNDS);
        print("horizon 3, %d of them, warm: %.0f positions/s", sample.size(), ours);
        double same = peerRate(sample);
        print("python-chess, the same search: %.2f positions/s; ratio %.0f (target: %.0f)", same, ours / same, TARGET);
        for (int horizon = HORIZON + 1; horizon <= MateSolver.MAX_HORIZON; horizon++) {
            measureWork(spread(puzzles, DEEP_POSITIONS), horizon);
        }
        System.exit(ours / same >= TARGET ? 0 : 1);
    }

    static List<Position> read(Path csv) throws IOException {
        List<Position> positions = new ArrayList<>();
        for (String line : Files.readAllLines(csv)) {
            String[] row = line.split(",", -1);
            if (row.length > 2 && row[1].contains("/")) {
                Position before = Fen.parse(row[1]);
                positions.add(before.play(before.parseUci(row[2].split("[ |]", -1)[0])));
            }
        }
        return positions;
    }

    static List<Position> spread(List<Position> all, int most) {
        int count = Math.min(most, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
    }

    /** From FEN each time, as the peer works, so that nothing is kept from one round to the next. */
    private static double rate(List<Position> positions, int rounds) {
        List<String> fens = positions.stream().map(Fen::write).toList();
        MateSolver solver = new MateSolver();
        long start = CLOCK.getCurrentThreadCpuTime();
        for (int round = 0; round < rounds; round++) {
            for (String fen : fens) {
                if (solver.label(Fen.parse(fen), HORIZON).isEmpty()) {
                    throw new IllegalStateException(fen + " is past the work limit");
                }
            }
        }
        return 1e9 * rounds * fens.size() / (CLOCK.getCurrentThreadCpuTime() - start);
    }

    /** The peer prints its labels and then its seconds. The labels must be ours. */
    static double peerRate(List<Position> positions) throws IOException, InterruptedException {
        List<String> lines = Python.run(PEER, positions.stream().map(Fen::write).toList());
        for (int i = 0; i < positions.size(); i++) {
            MateLabels labels =
                    new MateSolver().label(positions.get(i), HORIZON).orElseThrow();
            String ours = labels.moves().stream()
                    .map(move -> move.uci() + ":" + labels.mateIn(move))
                    .collect(joining(" "));
            if (!ours.equals(lines.get(i))) {
                throw new IllegalStateException(
                        "labels differ in " + positions.get(i) + "\n" + ours + "\n" + lines.get(i));
            }
        }
        return positions.size() / Double.parseDouble(lines.get(positions.size()));
    }

    private static void measureWork(List<Position> positions, int horizon) {
        MateSolver solver = new MateSolver();
        long most = 0;
        int skipped = 0;
        long start = CLOCK.getCurrentThreadCpuTime();
        for (Position position : positions) {
            skipped += solver.label(position, horizon).isEmpty() ? 1 : 0;
            most = Math.max(most, solver.nodes());
        }
        double rate = 1e9 * positions.size() / (CLOCK.getCurrentThreadCpuTime() - start);
        print(
                "horizon %d, %d puzzles: %.0f positions/s; at most %,d nodes; %d past the limit",
                horizon, positions.size(), rate, most, skipped);
    }
}
