package oneply.speed;

import static oneply.speed.Figures.median;
import static oneply.speed.Figures.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import oneply.rules.Position;
import oneply.rules.testing.Prerequisites;

/**
 * Imports the Lichess puzzles beside the checkout, in processor time of the whole process, beside the same search on
 * python-chess. Argument: another built checkout, which then takes turns with this one and must store the same set.
 */
public final class ImportBenchmark {
    private static final int ROUNDS = 5;
    private static final int PEER_POSITIONS = 90;

    private ImportBenchmark() {}

    public static void main(String[] args) throws Exception {
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            Path file = puzzles(oneply.home());
            List<Position> puzzles = LabellingBenchmark.read(file);
            double[] ours = new double[ROUNDS];
            double[] others = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                ours[round] = importing(oneply, file, "ours" + round);
                if (args.length > 0) {
                    others[round] = importing(oneply.in(Path.of(args[0])), file, "other" + round);
                }
            }
            double rate = puzzles.size() / median(ours);
            print("%,d puzzles: %.2f processor seconds, %,.0f positions/s", puzzles.size(), median(ours), rate);
            if (args.length > 0) {
                if (!oneply.text("sets", "export", "ours0").equals(oneply.text("sets", "export", "other0"))) {
                    throw new IllegalStateException("the two checkouts stored different sets");
                }
                print(
                        "the other checkout: %.2f s; ours is %.2f x as fast",
                        median(others), median(others) / median(ours));
            }
            double peer = LabellingBenchmark.peerRate(LabellingBenchmark.spread(puzzles, PEER_POSITIONS));
            print(
                    "python-chess, the search alone on %d of them: %.1f positions/s; ratio %.0f",
                    PEER_POSITIONS, peer, rate / peer);
        }
    }

    /** The mates in one, two and three as one file. */
    static Path puzzles(Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("puzzles.csv"));
        for (int mateIn = 1; mateIn <= 3; mateIn++) {
            byte[] rows = Files.readAllBytes(Prerequisites.shared("data/lichess/mateIn" + mateIn + ".csv"));
            Files.write(file, rows, StandardOpenOption.APPEND);
        }
        return file;
    }

    private static double importing(Launcher oneply, Path file, String name) throws Exception {
        return oneply.processorSeconds("sets", "import", file.toString(), "--name", name);
    }
}
