package oneply.app.cli.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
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

/** Real processes, killed while the server holds their calls. */
class CrashTest {
    private final FakeServer server = FakeServer.start(Dialect.TYPESAFE);
    private Path log;
    private Cli cli;
    private Process process;

    @BeforeEach
    void connect(@TempDir Path home) {
        log = home.resolve("process.log");
        cli = Cli.in(home);
        server.environment().forEach((name, value) -> cli = cli.with(name, value));
    }

    @AfterEach
    void stop() {
        process.destroyForcibly();
        server.close();
    }

    @Test
    void aKilledBenchmarkIsInterruptedAndResumesToTheSameMetrics() throws Exception {
        String[] bench = {"bench", "--model", "jev", "--limit", "60", "--concurrency", "4"};
        spawnUntilStalled(70, 4, bench);
        assertThat(status()).isEqualTo("running");
        assertThat(cli.run("runs", "resume", "last").err()).contains("is running");
        kill();
        assertThat(cli.json("runs", "show", "last").get("calls").asInt()).isEqualTo(server.calls());

        assertThat(cli.json("runs", "resume", "last").get("calls").asInt())
                .isEqualTo(180 + 4)
                .isEqualTo(server.calls());
        RunResults resumed = RunResults.ofLast(cli);
        cli.json(bench);
        assertThat(resumed).isEqualTo(RunResults.ofLast(cli));
    }

    @Test
    void aKilledGameResumesFromItsLastPly() throws Exception {
        String[] play = {"play", "--white", "jev", "--black", "one-ply", "--seed", "5"};
        spawnUntilStalled(6, 1, play);
        kill();
        assertThat(cli.json("runs", "show", "last").get("plies").asInt()).isBetween(10, 14);

        JsonNode resumed = cli.json("runs", "resume", "last");
        JsonNode unbroken = cli.json(play);
        assertThat(resumed.get("fen")).isEqualTo(unbroken.get("fen"));
        assertThat(resumed.get("calls").asInt()).isEqualTo(unbroken.get("calls").asInt() + 1);
    }

    @Test
    void aRatingKilledWithEightGamesInFlightHoldsEachGameOnce() throws Exception {
        String[] rate = {
            "rate", "--model", "jev", "--reference", "solver", "--max-games", "12", "--concurrency", "8", "--seed", "5"
        };
        spawnUntilStalled(30, 8, rate);
        kill();

        JsonNode resumed = cli.json("runs", "resume", "last");
        List<String> rounds = cli.run("runs", "export", "last", "--format", "pgn")
                .out()
                .lines()
                .filter(line -> line.startsWith("[Round "))
                .toList();
        JsonNode unbroken = cli.json(rate);
        assertThat(rounds).hasSize(12).doesNotHaveDuplicates();
        assertThat(resumed.get("wins").asInt()
                        + resumed.get("draws").asInt()
                        + resumed.get("losses").asInt())
                .isEqualTo(12);
        assertThat(resumed.get("rating")).isEqualTo(unbroken.get("rating"));
        assertThat(resumed.get("calls").asInt()).isEqualTo(unbroken.get("calls").asInt() + 8);
    }

    @Test
    void aSignalStopsARunCleanlyEvenIfItsCallsHangAndSaysHowToResume() throws Exception {
        spawnUntilStalled(10, 2, "bench", "--model", "jev", "--limit", "20", "--concurrency", "2");
        process.destroy();
        assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
        JsonNode run = cli.json("runs", "show", "last");
        assertThat(List.of(run.get("status").asText(), run.get("stop_reason").asText()))
                .containsExactly("stopped", "by-hand");
        assertThat(Files.readString(log))
                .contains("oneply runs resume " + run.get("id").asText())
                .doesNotContain("Exception");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalDuringAnImportSaysThatNothingIsKept() throws Exception {
        // The input stays open, so the import cannot end by itself.
        process = cli.spawn(log, "sets", "import", "/dev/stdin", "--name", "slow", "--horizon", "2");
        PrintWriter rows = new PrintWriter(process.outputWriter(UTF_8));
        RandomPlay.positions(4, 3000).stream().map(Fen::write).forEach(rows::println);
        rows.flush();
        while (process.isAlive() && !Files.isDirectory(log.resolveSibling("sets"))) {
            Thread.sleep(20);
        }
        process.toHandle().destroy();
        process.waitFor();
        assertThat(log)
                .content()
                .contains("Stopped. An unfinished set is not kept")
                .doesNotContain("Exception");
        assertThat(cli.json("sets", "list").findValuesAsText("name")).doesNotContain("slow");
    }

    @Test
    void ofTwoProcessesThatResumeAtOnceOnlyOneOwnsTheRun() throws Exception {
        cli.json("bench", "--model", "jev", "--limit", "4", "--max-calls", "2");
        server.always(Behaviour.STALL);
        String[] resume = {"runs", "resume", "last", "--max-calls", "99", "--concurrency", "1"};
        Process first = cli.spawn(log, resume);
        Process second = cli.spawn(log.resolveSibling("second.log"), resume);

        Process refused = (Process)
                CompletableFuture.anyOf(first.onExit(), second.onExit()).get(90, TimeUnit.SECONDS);
        process = refused.equals(first) ? second : first;
        assertThat(refused.exitValue()).isEqualTo(2);
        assertThat(refused.equals(first) ? log : log.resolveSibling("second.log"))
                .content()
                .contains("is running");
        assertThat(status()).isEqualTo("running");
        kill();
        assertThat(server.calls()).isLessThanOrEqualTo(3);
    }

    @Test
    void anotherProcessCanStopARun() throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        server.taking(Duration.ofMillis(200)).behaving(call -> {
            begun.countDown();
            return Behaviour.ANSWER;
        });
        process = cli.spawn(log, "bench", "--model", "jev");
        assertThat(begun.await(90, TimeUnit.SECONDS)).isTrue();
        cli.json("runs", "stop", "last");
        assertThat(process.waitFor()).isZero();
        assertThat(status()).isEqualTo("stopped");
    }

    private void spawnUntilStalled(int answered, int inFlight, String... args) throws Exception {
        CountDownLatch stalled = new CountDownLatch(inFlight);
        server.behaving(call -> {
            if (call <= answered || stalled.getCount() == 0) {
                return Behaviour.ANSWER;
            }
            stalled.countDown();
            return Behaviour.STALL;
        });
        process = cli.spawn(log, args);
        assertThat(stalled.await(90, TimeUnit.SECONDS))
                .as(Files.readString(log))
                .isTrue();
    }

    private void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
        assertThat(status()).isEqualTo("interrupted");
    }

    private String status() {
        return cli.json("runs", "list").get(0).get("status").asText();
    }
}
