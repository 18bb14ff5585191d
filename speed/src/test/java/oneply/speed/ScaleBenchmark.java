package oneply.speed;

import static oneply.speed.Figures.print;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * A large import, benchmark and export in a heap of 512 MB, each beside the same work at a tenth of the size.
 * Argument: the rows to import (500,000), of which two fifths are benchmarked.
 */
public final class ScaleBenchmark {
    private ScaleBenchmark() {}

    public static void main(String[] args) throws Exception {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 500_000;
        Map<String, Launcher.Timed> tenth = steps(rows / 10);
        print("%-14s %20s %20s %16s", "", "a tenth", "whole", "growth");
        steps(rows).forEach((step, whole) -> {
            Launcher.Timed part = tenth.get(step);
            print(
                    "%-14s %8.1f s %6d MB %8.1f s %6d MB %7.1f x %4.1f x",
                    step,
                    part.seconds(),
                    part.peakMegabytes(),
                    whole.seconds(),
                    whole.peakMegabytes(),
                    whole.seconds() / part.seconds(),
                    (double) whole.peakMegabytes() / part.peakMegabytes());
        });
    }

    private static Map<String, Launcher.Timed> steps(int rows) throws Exception {
        Map<String, Launcher.Timed> steps = new LinkedHashMap<>();
        try (Launcher oneply = Launcher.scratch(Map.of("JAVA_OPTS", "-Xmx512m -Doneply.terminal=true"))) {
            Path puzzles = oneply.home().resolve("puzzles.csv");
            writePuzzles(puzzles, rows);
            steps.put("import", oneply.run("sets", "import", puzzles.toString(), "--name", "large"));
            steps.put(
                    "bench", oneply.run("bench", "--model", "checks", "--set", "large", "--limit", "" + rows * 2 / 5));
            print(
                    "%,d of %,d rows imported; %,d positions scored",
                    steps.get("import").json().path("imported").asInt(),
                    rows,
                    steps.get("bench").json().at("/counts/scored").asInt());
            Path out = oneply.home().resolve("export");
            for (String format : List.of("md", "html", "csv", "jsonl")) {
                steps.put(
                        "export " + format,
                        oneply.run("runs", "export", "last", "--format", format, "--out", out.toString()));
                Files.delete(out);
            }
        }
        return steps;
    }

    /** Lichess's layout, over positions of random games: the opponent's move, then a reply. */
    private static void writePuzzles(Path file, int rows) throws IOException {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("PuzzleId,FEN,Moves,Rating\n");
            for (int row = 0; row < rows; ) {
                for (Position position : RandomPlay.positions(random.nextLong(), 1000)) {
                    Move first = any(position, random);
                    Position puzzle = position.play(first);
                    if (row < rows && puzzle.legalMoveCount() > 1) {
                        String moves = first.uci() + " " + any(puzzle, random).uci();
                        out.write(row++ + "," + Fen.write(position) + "," + moves + "," + random.nextInt(600, 2600));
                        out.write('\n');
                    }
                }
            }
        }
    }

    private static Move any(Position position, Random random) {
        return position.legalMoves().get(random.nextInt(position.legalMoveCount()));
    }
}
