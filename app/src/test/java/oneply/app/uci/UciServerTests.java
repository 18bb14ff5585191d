package oneply.app.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import oneply.app.cli.Main;
import oneply.app.cli.Terminal;
import oneply.app.testing.Cli;
import oneply.lab.decision.Answer;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class UciServerTests {
    private static final String NO_MOVE = "bestmove (none)";

    @TempDir
    Path home;

    @AutoClose
    final FakeServer server = FakeServer.start(Dialect.OPENAI);

    private Cli cli() {
        Map<String, String> environment = new HashMap<>(server.environment());
        environment.put("ONEPLY_HOME", home.toString());
        return new Cli(environment, "");
    }

    private Cli.Result pipe(String script, String flags) {
        return cli().typing(script).run(("uci --model openai " + flags).strip().split(" ", -1));
    }

    private static List<String> bestMoves(Cli.Result result) {
        return result.out().lines().filter(line -> line.startsWith("bestmove")).toList();
    }

    @Test
    void pythonChessPlaysAndAnalysesWithIt() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Prerequisites.pythonWithChess(),
                        Path.of(getClass().getResource("client.py").toURI()).toString(),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "uci",
                        "--model",
                        "one-ply")
                .redirectErrorStream(true);
        builder.environment().put("ONEPLY_HOME", home.toString());
        Process client = builder.start();
        String output = new String(client.getInputStream().readAllBytes(), UTF_8);
        assertThat(client.waitFor()).as(output).isZero();
        assertThat(output).contains("plies");
    }

    @Test
    void inventsNoMoveAfterARefusalOrAFailedCall() {
        server.answering(request -> List.of(new Answer.Refusal("no")));
        Cli.Result refused = pipe("go\n", "");
        assertThat(refused.out()).contains("the model refused");
        assertThat(bestMoves(refused)).containsExactly(NO_MOVE);
        server.always(Behaviour.status(400, "{\"error\": {\"message\": \"bad\\nbestmove e2e4\"}}"));
        Cli.Result failed = pipe("go\n", "");
        assertThat(bestMoves(failed)).containsExactly(NO_MOVE);
        assertThat(failed.status()).isEqualTo(1);
    }

    @Test
    void impossibleRightsAreDroppedAndTheScoreIsMaterial() {
        Cli.Result result = cli().typing(
                        "setoption name Hash value 512\nposition fen 6k1/5ppp/8/8/8/8/8/R5K1 w KQkq e6 0 1\ngo\n")
                .run("uci", "--model", "one-ply");

        assertThat(result.out())
                .contains("KQkq e6 is read as - -", "no opinion of the model", "score cp 200 ")
                .doesNotContain("ignored");
        assertThat(bestMoves(result)).containsExactly("bestmove a1a8");
    }

    @Test
    void searchmovesAreTheOptions() {
        String kiwipete = "position fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\n";
        Cli.Result result = pipe(kiwipete + "go searchmoves a1b1\ngo searchmoves a1b1 a1c1\n", "");

        assertThat(bestMoves(result)).startsWith("bestmove a1b1").last().isIn("bestmove a1b1", "bestmove a1c1");
        assertThat(result.out().lines().filter(line -> line.contains("probabilities")))
                .singleElement()
                .satisfies(line -> assertThat(Stream.of(line.split(" "))
                                .skip(3)
                                .mapToDouble(pair -> Double.parseDouble(pair.substring(5)))
                                .sum())
                        .isCloseTo(1, within(1e-5)));
        assertThat(server.calls()).isOne();
    }

    @Test
    void limitsSpanGames() {
        Cli.Result result = pipe("go\nucinewgame\ngo\nucinewgame\ngo\n", "--max-calls 2");
        assertThat(bestMoves(result)).hasSize(3).containsOnlyOnce(NO_MOVE).endsWith(NO_MOVE);
        assertThat(pipe("go\n", "--max-cost 0").out()).contains("cost limit", NO_MOVE);
        assertThat(server.calls()).isEqualTo(2);
    }

    @Test
    void paysForNoBadPositionForcedMoveOrPonderMiss() {
        String script = """
                position startpos moves e2e5
                go
                position fen 8/8/8/8/8/8/8/8 w - - 0 1
                go
                nonsense position fen 7k/8/8/8/8/8/r7/K1r5 w - - 0 1
                go
                position startpos
                go ponder
                stop
                stop
                """;
        Cli.Result result = pipe(script, "");
        assertThat(bestMoves(result)).containsExactly(NO_MOVE, NO_MOVE, "bestmove a1a2", NO_MOVE);
        assertThat(result.out()).contains("bad position");
        assertThat(server.calls()).isZero();
        assertThat(bestMoves(pipe("go ponder\nponderhit\n", ""))).hasSize(1).doesNotContain(NO_MOVE);
    }

    @Test
    void answersDuringACallAndWithholdsAnInfiniteSearch() throws Exception {
        server.always(Behaviour.STALL);
        PipedWriter commands = new PipedWriter();
        PipedWriter answers = new PipedWriter();
        BufferedReader heard = new BufferedReader(new PipedReader(answers, 1 << 16));
        Terminal terminal = new Terminal(
                new BufferedReader(new PipedReader(commands)),
                new PrintWriter(answers),
                new PrintWriter(Writer.nullWriter()),
                false,
                false);
        FutureTask<Integer> engine =
                new FutureTask<>(() -> Main.run(cli().environment(), terminal, "uci", "--model", "openai"));
        new Thread(engine).start();
        PrintWriter gui = new PrintWriter(commands, true);

        gui.println("go");
        while (server.calls() == 0) {
            Thread.sleep(10);
        }
        gui.println("isready\nstop");
        assertThat(until("bestmove", heard)).startsWith("readyok").endsWith(NO_MOVE);

        server.always(Behaviour.ANSWER);
        gui.println("go infinite");
        until("info string probabilities", heard);
        gui.println("isready\nstop");
        assertThat(until("bestmove", heard)).hasSize(2).startsWith("readyok").doesNotContain(NO_MOVE);
        gui.println("quit");
        assertThat(engine.get()).isZero();
    }

    private static List<String> until(String start, BufferedReader heard) throws IOException {
        List<String> lines = new ArrayList<>();
        do {
            lines.add(heard.readLine());
        } while (!lines.get(lines.size() - 1).startsWith(start));
        return lines;
    }
}
