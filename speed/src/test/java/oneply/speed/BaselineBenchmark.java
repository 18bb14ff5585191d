package oneply.speed;

import static oneply.speed.Figures.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Fen;

/**
 * A baseline through the whole {@code oneply bench} process: start-up, sheets, three committed answers a position,
 * and scoring. The peer is SQLite alone, committing as often. Arguments: positions (20,000), baseline (one-ply).
 */
public final class BaselineBenchmark {
    private static final double TARGET = 1000;
    private static final int COMMITS_A_POSITION = 3;

    private BaselineBenchmark() {}

    public static void main(String[] args) throws Exception {
        int wanted = args.length > 0 ? Integer.parseInt(args[0]) : 20_000;
        String model = args.length > 1 ? args[1] : "one-ply";
        double ours;
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            Path file = Files.write(
                    oneply.home().resolve("positions.fen"),
                    RandomPlay.positions(1, wanted).stream().map(Fen::write).toList());
            oneply.run("sets", "import", file.toString(), "--name", "speed", "--horizon", "2");
            Launcher.Timed run = oneply.run("bench", "--model", model, "--set", "speed");
            int positions = run.json().at("/settings/positions").asInt();
            ours = positions / run.seconds();
            double peer = bareCommits(oneply.home(), positions);
            print("%s, %d positions in %.1f s, whole process", model, positions, run.seconds());
            print("oneply bench  %6.0f positions/s (target %.0f), %.2f of SQLite alone", ours, TARGET, ours / peer);
            print("SQLite alone  %6.0f positions/s", peer);
        }
        System.exit(ours >= TARGET ? 0 : 1);
    }

    private static double bareCommits(Path home, int positions) throws IOException, SQLException {
        int commits = COMMITS_A_POSITION * positions;
        String row = "x".repeat((int) (Files.size(home.resolve("journal.db")) / commits));
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + home.resolve("peer.db"));
                Statement setup = database.createStatement()) {
            setup.execute("PRAGMA journal_mode = WAL");
            setup.execute("PRAGMA synchronous = NORMAL");
            setup.execute("CREATE TABLE rows (body TEXT)");
            long start = System.nanoTime();
            try (PreparedStatement insert = database.prepareStatement("INSERT INTO rows VALUES (?)")) {
                for (int i = 0; i < commits; i++) {
                    insert.setString(1, row);
                    insert.executeUpdate();
                }
            }
            return positions / ((System.nanoTime() - start) / 1e9);
        }
    }
}
