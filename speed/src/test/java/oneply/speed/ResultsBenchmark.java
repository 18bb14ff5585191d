package oneply.speed;

import static oneply.speed.Figures.print;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import oneply.app.testing.WebClient;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Fen;
import oneply.rules.MateSolver;

/**
 * Opens the results and the first page of positions of a 20,000-position run, each for the first time, beside one pass
 * over that run's journal. Every position is a mate, since those cost the most to score.
 */
public final class ResultsBenchmark {
    private static final int POSITIONS = 20_000;
    private static final double TARGET_SECONDS = 1;

    private ResultsBenchmark() {}

    public static void main(String[] args) throws Exception {
        boolean met;
        try (Launcher launcher = Launcher.scratch(Map.of())) {
            Path file = Files.write(launcher.home().resolve("mates.fen"), mates());
            launcher.run(
                    "sets", "import", file.toString(), "--name", "mates", "--horizon", "2", "--limit", "" + POSITIONS);
            String ofCommand = "/api/runs/"
                    + launcher.run("bench", "--model", "checks", "--set", "mates")
                            .json()
                            .path("id")
                            .asText();
            try (ServerProcess server = ServerProcess.start(launcher)) {
                double fresh = open("a run of the command line, on a server just started", server, ofCommand);
                String own = server.member().start("{'kind': 'benchmark', 'model': 'random', 'set': 'mates'}");
                server.visitor().follow(own + "/events?types=ended").rest();
                double ended = open("a run of the server, the moment that it ends", server, own);
                var unused = open("the same again", server, own);

                long start = System.nanoTime();
                long rows = server.member()
                        .get(own + "/export?format=csv")
                        .text()
                        .lines()
                        .count();
                double pass = (System.nanoTime() - start) / 1e9;
                print("%5.2f s  one pass over the journal, for %,d lines of CSV", pass, rows);
                print("ratio %.2f (target: under %.0f s)", Math.max(fresh, ended) / pass, TARGET_SECONDS);
                met = Math.max(fresh, ended) < TARGET_SECONDS;
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static double open(String name, ServerProcess server, String run) {
        long start = System.nanoTime();
        WebClient.Reply results = server.visitor().get(run);
        WebClient.Reply page = server.visitor().get(run + "/positions");
        double seconds = (System.nanoTime() - start) / 1e9;
        if (results.ok().at("/counts/scored").asInt() != POSITIONS
                || page.ok().path("total").asInt() != POSITIONS) {
            throw new IllegalStateException("the run does not have " + POSITIONS + " positions");
        }
        print("%5.2f s  %s", seconds, name);
        return seconds;
    }

    /** A few to spare, since some positions come twice. */
    private static List<String> mates() {
        MateSolver solver = new MateSolver();
        return LongStream.iterate(1, seed -> seed + 1)
                .boxed()
                .flatMap(seed -> RandomPlay.positions(seed, 2000).stream())
                .filter(position -> position.legalMoveCount() > 12
                        && solver.fastestMate(position, 1).isPresent())
                .limit(POSITIONS + 500)
                .map(Fen::write)
                .toList();
    }
}
