package oneply.engines.uci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import oneply.engines.testing.FakeEngine;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.fault.BadInputException;
import oneply.rules.Game;
import oneply.rules.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class UciEngineTest {
    private static final Game START = Game.from(Position.start());
    /** A negative time for each node keeps the start patient and makes a search of 5,000 nodes time out in 1 s. */
    private static final Deadlines SHORT_SEARCH = new Deadlines(Duration.ofSeconds(21), Duration.ofMillis(-4));

    @TempDir
    Path folder;

    /** The program that {@link #noEngineOutlivesAKilledOwnerOrSeesItsKeys} kills. */
    public static void main(String[] args) throws Exception {
        Engine engine =
                new UciEngine(FakeEngine.program(Path.of(args[0]), "hang", Map.of()), null, 5000L, Deadlines.DEFAULT);
        Engine.Seat seat = engine.newGame();
        Thread owner = Thread.currentThread();
        new Thread(() -> {
                    try {
                        seat.search(START);
                    } catch (EngineFault | InterruptedException e) {
                        owner.interrupt();
                    }
                })
                .start();
        Thread.sleep(200);
        System.out.println(engine.setup().idName());
        Thread.sleep(60_000);
    }

    private Engine open(String manner, Integer elo, Map<String, String> options) throws IOException {
        Deadlines deadlines = List.of("hang", "chatter").contains(manner) ? SHORT_SEARCH : Deadlines.DEFAULT;
        return new UciEngine(FakeEngine.program(folder, manner, options), elo, 5000L, deadlines);
    }

    private List<ProcessHandle> running() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(folder.toString()))
                .toList();
    }

    @AfterEach
    void leavesNoProcess() {
        assertThat(running()).isEmpty();
    }

    @Test
    void playsTheBestMoveRatherThanTheVariationAndKeepsItsProcesses() throws Exception {
        try (Engine engine = open("good", null, Map.of())) {
            for (int round = 0; round < 3; round++) {
                try (Engine.Seat one = engine.newGame();
                        Engine.Seat other = engine.newGame()) {
                    assertThat(one.search(START))
                            .isEqualTo(other.search(START))
                            .isEqualTo(new Engine.Search(Position.start().parseUci("e2e4"), 3, 50L, false));
                }
                assertThat(running()).hasSize(2);
            }
        }
    }

    @Test
    void flagsASearchThatOnlyBeganThePickingDepth() throws Exception {
        try (Engine engine = open("shallow", 1500, Map.of());
                Engine.Seat seat = engine.newGame()) {
            assertThat(seat.search(START).shallow()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crash|crashed before bestmove (exit status 3), saying: Error: cannot open big.nnue",
                "hang|hung: no bestmove within 1.0 s",
                "chatter|hung: no bestmove",
                "illegal|illegal move e2e5 in rnbqkbnr/pppppppp",
                "none|illegal move (none)",
                "critical|CRITICAL ERROR: bad position"
            })
    void aFaultNamesItsCauseAndItsProcessIsReplaced(String manner, String cause) throws Exception {
        try (Engine engine = open(manner, null, Map.of())) {
            try (Engine.Seat seat = engine.newGame()) {
                assertThatThrownBy(() -> seat.search(START))
                        .isInstanceOf(EngineFault.class)
                        .hasMessageContaining(cause);
            }
            assertThat(running()).isEmpty();
            engine.newGame().close();
            assertThat(running()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"hang", "ctrlc"})
    void anInterruptOrCtrlCIsAStopAndNoFault(String manner) throws Exception {
        try (Engine engine = open(manner, null, Map.of())) {
            try (Engine.Seat seat = engine.newGame()) {
                if (manner.equals("hang")) {
                    Thread.currentThread().interrupt();
                }
                assertThatThrownBy(() -> seat.search(START)).isInstanceOf(InterruptedException.class);
            }
            assertThat(running()).isEmpty();
        }
    }

    @Test
    void givesUpOnAProgramThatDoesNotSpeakUci() {
        Deadlines brief = new Deadlines(Duration.ofMillis(300), Duration.ZERO);
        assertThatThrownBy(() -> new UciEngine(FakeEngine.program(folder, "mute", Map.of()), null, null, brief))
                .hasMessageContaining("no uciok");
    }

    @ParameterizedTest
    @CsvSource({
        "good, 1500, Style, Solid, no UCI_Elo option",
        "shallow, 3191, Style, Solid, from 1320 to 3190",
        "shallow, 2500, Style, Solid, 5000 nodes are too few",
        "good, , Style, Wild, 'one of Solid, Very Risky'",
        "good, , Contempt, 5, has no option Contempt"
    })
    void refusesWhatTheEngineWouldIgnore(String manner, Integer elo, String option, String value, String cause) {
        assertThatThrownBy(() -> open(manner, elo, Map.of(option, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void itsSetupHoldsNoLocalPath() throws Exception {
        try (Engine engine = open("good", null, Map.of("evalfile", "/home/me/big.nnue"))) {
            assertThat(engine.setup().network()).isEqualTo("big");
            assertThat(engine.setup().options()).isEqualTo(Map.of("EvalFile", "big.nnue"));
        }
    }

    @Test
    void noEngineOutlivesAKilledOwnerOrSeesItsKeys() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                UciEngineTest.class.getName(),
                folder.toString());
        builder.environment().put("OPENAI_API_KEY", "sk-secret");
        Process owner = builder.start();
        String idName = owner.inputReader().readLine();
        List<ProcessHandle> engineAndReaper = owner.descendants().toList();
        owner.destroyForcibly().waitFor();
        assertThat(idName).isEqualTo("Fake 1.0");
        assertThat(engineAndReaper).hasSize(2);
        // An ended orphan stays listed, without a command, until the system collects it.
        while (engineAndReaper.stream().anyMatch(child -> child.info().command().isPresent())) {
            TimeUnit.MILLISECONDS.sleep(20);
        }
    }
}
