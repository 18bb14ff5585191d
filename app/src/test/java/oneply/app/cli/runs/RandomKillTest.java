package oneply.app.cli.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.RunResults;
import oneply.lab.testing.RandomPlay;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.Fen;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, killed again and again while they work. The moments are seeded; where they land is up to the machine. */
class RandomKillTest {
    private static final int KILLS = 3;
    private static final int MOST_CALLS_LATE = 3;

    private final Random random = new Random(9);
    private final FakeServer server = FakeServer.start(Dialect.TYPESAFE).taking(Duration.ofMillis(5));
    private Path home;
    private Path log;
    private Cli cli;

    @BeforeEach
    void connect(@TempDir Path home) {
        this.home = home;
        log = home.resolve("process.log");
        cli = Cli.in(home);
        server.environment().forEach((name, value) -> cli = cli.with(name, value));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBenchmark() throws Exception {
        String[] bench = {"bench", "--model", "jev", "--limit", "120", "--concurrency", "3"};
        killAndResume(60, bench);
        RunResults resumed = RunResults.ofLast(cli);
        cli.json(bench);
        assertThat(resumed).isEqualTo(RunResults.ofLast(cli));
    }

    @Test
    void aGame() throws Exception {
        // With rooks alone, the fifty-move rule keeps the game short.
        String fen = "r3k2r/8/8/8/8/8/8/1R2K1R1 w - - 20 40";
        String[] play = {"play", "--white", "jev", "--black", "jev", "--fen", fen, "--seed", "3", "--mate-questions"};
        killAndResume(5, play);
        List<String> resumed = moveText();
        cli.json(play);
        assertThat(resumed).isEqualTo(moveText());
    }

    @Test
    void aRating() throws Exception {
        String[] rate = {"rate", "--model", "jev", "--reference", "one-ply", "--max-games", "6", "--seed", "3"};
        JsonNode resumed = killAndResume(25, rate);
        List<String> games = moveText();
        assertThat(resumed.get("rating")).isEqualTo(cli.json(rate).get("rating"));
        assertThat(games).isEqualTo(moveText());
    }

    @Test
    void aStudyPaysForNoCommittedAnswerAgainAndKeepsItsLimit() throws Exception {
        String[] study =
                "study --model jev --test skills --test bench --format fen --format board --limit 4 --concurrency 2"
                        .split(" ");
        int needed = 2 * (4 * 16 + 4 * 3);
        for (int kill = 0; kill < KILLS; kill++) {
            killAfter(10 + random.nextInt(30), study);
            assertThat(cli.json("runs", "show", "last").get("status").asText()).isEqualTo("interrupted");
        }
        long committed = answersInTheJournal();
        int before = server.calls();

        int most = before + 12;
        JsonNode held = cli.json(Stream.concat(Stream.of(study), Stream.of("--max-calls", "" + most))
                .toArray(String[]::new));
        assertThat(held.at("/spent/calls").asInt()).isEqualTo(most);
        assertThat(server.calls()).isLessThanOrEqualTo(most);
        JsonNode whole = cli.json(study);

        assertThat(whole.get("id")).isEqualTo(held.get("id"));
        assertThat(whole.get("status").asText()).isEqualTo("finished");
        assertThat(answersInTheJournal()).isEqualTo(needed);
        assertThat(server.calls() - before).isEqualTo(needed - committed);
        // Only what was in flight at a kill is paid twice.
        assertThat(server.calls()).isLessThanOrEqualTo(needed + 2 * KILLS);
    }

    private long answersInTheJournal() {
        return cli.json("runs", "list")
                .valueStream()
                .flatMap(run ->
                        cli.run("runs", "export", run.get("id").asText()).out().lines())
                .filter(line -> line.contains("\"type\":\"answered\""))
                .count();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anImportLeavesTheOldSetOrTheWholeNewOne() throws Exception {
        List<String> fens =
                RandomPlay.positions(4, 12_000).stream().map(Fen::write).toList();
        Path small = Files.write(home.resolve("small.fen"), fens.subList(0, 10));
        Path large = Files.write(home.resolve("large.fen"), fens);
        cli.json(importing(small));
        Cli.Result before = cli.run("sets", "export", "mine");

        for (int kill = 0; kill < KILLS; kill++) {
            List<Path> earlier = partialFiles();
            long bytes = random.nextInt(1_000_000);
            // The input stays open, so the import cannot end before the kill.
            Process process = cli.spawn(log, importing(Path.of("/dev/stdin")));
            PrintWriter rows = new PrintWriter(process.outputWriter(UTF_8), true);
            new Thread(() -> fens.forEach(rows::println)).start();
            killWhen(
                    () -> partialFiles().stream()
                            .anyMatch(file ->
                                    !earlier.contains(file) && file.toFile().length() > bytes),
                    process);
            assertThat(cli.run("sets", "export", "mine")).isEqualTo(before);
        }
        JsonNode whole = cli.json(importing(large));
        assertThat(whole.get("imported").asInt() + whole.get("duplicates").asInt())
                .isEqualTo(fens.size());
        assertThat(partialFiles()).isEmpty();
    }

    /** After each kill, all that had been committed is still there, and no call that the server saw is uncounted. */
    private JsonNode killAndResume(int mostCalls, String... start) throws Exception {
        List<String> committed = List.of();
        for (int kill = 0; kill < KILLS; kill++) {
            killAfter(1 + random.nextInt(mostCalls), kill == 0 ? start : new String[] {"runs", "resume", "last"});
            JsonNode run = cli.json("runs", "show", "last");
            assertThat(run.get("status").asText()).isEqualTo("interrupted");
            assertThat(run.get("calls").asInt()).isGreaterThanOrEqualTo(server.calls());
            committed = journalThatBeginsWith(committed);
        }
        JsonNode resumed = cli.json("runs", "resume", "last");
        assertThat(resumed.get("status").asText()).isEqualTo("finished");
        assertThat(journalThatBeginsWith(committed)).hasSizeGreaterThan(committed.size());
        return resumed;
    }

    private List<String> journalThatBeginsWith(List<String> committed) {
        List<String> events =
                cli.run("runs", "export", "last").out().lines().skip(1).toList();
        assertThat(events.subList(0, committed.size())).isEqualTo(committed);
        return events;
    }

    /** The server soon falls silent, so that the run cannot end before a kill that comes late. */
    private void killAfter(int calls, String... args) throws Exception {
        int due = server.calls() + calls;
        server.behaving(call -> call > due + MOST_CALLS_LATE ? Behaviour.STALL : Behaviour.ANSWER);
        killWhen(() -> server.calls() >= due, cli.spawn(log, args));
        server.always(Behaviour.ANSWER);
    }

    private void killWhen(BooleanSupplier due, Process process) throws Exception {
        try {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
            while (!due.getAsBoolean() && process.isAlive() && System.nanoTime() < deadline) {
                LockSupport.parkNanos(500_000);
            }
            LockSupport.parkNanos(random.nextInt(8_000_000));
            assertThat(due.getAsBoolean()).as(Files.readString(log)).isTrue();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** The games without their tags and comments, which hold dates and latencies. */
    private List<String> moveText() {
        String pgn = cli.run("runs", "export", "last", "--format", "pgn").out();
        return List.of(
                pgn.replaceAll("(?s)\\{.*?}", "").replaceAll("\\[.*]", "").split("\\s+"));
    }

    private static String[] importing(Path file) {
        return new String[] {"sets", "import", file.toString(), "--name", "mine", "--horizon", "2", "--overwrite"};
    }

    private List<Path> partialFiles() {
        return Stream.of(home.resolve("sets").toFile().listFiles((folder, name) -> name.startsWith(".partial")))
                .map(File::toPath)
                .toList();
    }
}
