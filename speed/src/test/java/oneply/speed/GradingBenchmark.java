package oneply.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.speed.Figures.print;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import oneply.app.Laboratory;
import oneply.app.kinds.grade.GradeRequest;
import oneply.app.kinds.grade.GradeRuns;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.LimitsRequest;
import oneply.engines.EngineCatalogue;
import oneply.engines.stockfish.Release;
import oneply.engines.uci.Deadlines;
import oneply.engines.uci.Program;
import oneply.engines.uci.UciScorer;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EngineWork;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.grade.GradeDesign;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Progress;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.scores.ScoreFile;
import oneply.store.scores.StoredScores;
import oneply.store.sets.importing.ImportSettings;

/**
 * Times grading, from scoring to the report, beside a bare loop that only sends the engine the same searches. The engines
 * are warm on both sides. The positions are shipped ones with the colours swapped, so none has scores yet.
 * The sides take turns in rounds, as a shared machine's speed drifts by more than the target allows. Argument: how many
 * positions a round has.
 */
public final class GradingBenchmark {
    private static final int POSITIONS = 80;
    private static final int ROUNDS = 4;
    private static final int DEPTH = ScorerSetup.DEFAULT_DEPTH;
    private static final String LITE = ScorerSetup.DEFAULT_ENGINE;

    private GradingBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<Position> all = ScoreFile.shipped().moves().keySet().stream()
                .map(fen -> Fen.parse(fen).mirrored())
                .toList();
        Program lite = new EngineCatalogue(Path.of("."), System.getenv(), Release.PINNED).program(LITE);
        int count = args.length > 0 ? Integer.parseInt(args[0]) : POSITIONS;
        try (Scorer scorer = new UciScorer(lite, DEPTH, Deadlines.DEFAULT);
                BareEngine first = new BareEngine(lite);
                BareEngine second = new BareEngine(lite)) {
            List<Position> warmUp = all.subList(all.size() - 10, all.size());
            bare(List.of(first, second), warmUp);
            grade(scorer, warmUp, 2);
            Time alone = Time.NONE;
            Time one = Time.NONE;
            Time two = Time.NONE;
            Time bothAlone = Time.NONE;
            for (int round = 0; round < ROUNDS; round++) {
                List<Position> positions = all.subList(round * count, (round + 1) * count);
                alone = alone.plus(bare(List.of(first), positions));
                one = one.plus(grade(scorer, positions, 1));
                two = two.plus(grade(scorer, positions, 2));
                bothAlone = bothAlone.plus(bare(List.of(first, second), positions));
            }
            print("%d rounds of %d positions at depth %d", ROUNDS, count, DEPTH);
            alone.show("the engine alone, one core");
            one.show("grading, one core");
            two.show("grading, two cores");
            bothAlone.show("the engine alone, two cores");
            print(
                    "grading takes %.2f x the engine's time (target: 1.1), and %.2f x its processor time",
                    one.wall / alone.wall, (one.own + one.engines) / one.engines);
            print(
                    "two cores give %.2f x one (target: 1.8); the engine alone, %.2f x",
                    one.wall / two.wall, alone.wall / bothAlone.wall);
            System.exit(one.wall <= 1.1 * alone.wall && one.wall >= 1.8 * two.wall ? 0 : 1);
        }
    }

    /** Seconds on the clock, and of processor time in this process and in its engines. */
    private record Time(double wall, double own, double engines) {
        static final Time NONE = new Time(0, 0, 0);

        static Time now() {
            ProcessHandle self = ProcessHandle.current();
            return new Time(System.nanoTime() / 1e9, processor(Stream.of(self)), processor(self.descendants()));
        }

        Time elapsed() {
            Time now = now();
            return new Time(now.wall - wall, now.own - own, now.engines - engines);
        }

        Time plus(Time more) {
            return new Time(wall + more.wall, own + more.own, engines + more.engines);
        }

        void show(String what) {
            print("%-28s %5.1f s; processor time: %5.2f s in the engine, %4.2f s in Java", what, wall, engines, own);
        }

        private static double processor(Stream<ProcessHandle> processes) {
            return processes
                            .flatMap(process -> process.info().totalCpuDuration().stream())
                            .mapToLong(Duration::toNanos)
                            .sum()
                    / 1e9;
        }
    }

    private static Time grade(Scorer scorer, List<Position> positions, int threads) throws Exception {
        try (Launcher scratch = Launcher.scratch(Map.of());
                Laboratory lab =
                        new Laboratory(Map.of("ONEPLY_HOME", scratch.home().toString()), Clock.systemUTC())) {
            Path file = Files.write(
                    scratch.home().resolve("set.fen"),
                    positions.stream().map(Fen::write).toList());
            lab.sets().importFile(file, ImportSettings.named("set").horizon(2).build(), Progress.NONE);
            Time start = Time.now();
            try (StoredScores scores = StoredScores.of(scratch.home(), scorer.setup(), () -> new Lent(scorer))) {
                scores.fill(positions, threads, Progress.NONE);
            }
            GradeRequest request = new GradeRequest(
                    "random", List.of("set"), new GradeDesign(null, StateFormat.BOARD, 1), DEPTH, LITE);
            ActiveRun run =
                    lab.runs().start(lab.kind(GradeRuns.class).plan(request), new LimitsRequest(threads, null, null));
            run.execute(Progress.NONE, event -> {});
            if (!lab.runs().show(run.id()).text().contains(positions.size() + " calls")) {
                throw new IllegalStateException("not every position was graded");
            }
            return start.elapsed();
        }
    }

    private static Time bare(List<BareEngine> engines, List<Position> positions) throws InterruptedException {
        Queue<Position> waiting = new ConcurrentLinkedQueue<>(positions);
        Time start = Time.now();
        EngineWork.inOrder(engines.size(), engines.size(), i -> {
            for (Position next = waiting.poll(); next != null; next = waiting.poll()) {
                engines.get(i).ask("ucinewgame\nposition fen " + Fen.write(next) + "\ngo depth " + DEPTH, "bestmove");
            }
            return i;
        });
        return start.elapsed();
    }

    /** Stays open, and so warm, when its borrower closes it. */
    private record Lent(Scorer scorer) implements Scorer {
        @Override
        public ScorerSetup setup() {
            return scorer.setup();
        }

        @Override
        public Optional<MoveScores> score(Position position) throws EngineFault, InterruptedException {
            return scorer.score(position);
        }

        @Override
        public void close() {}
    }

    private static final class BareEngine implements AutoCloseable {
        private final Process process;
        private final PrintStream commands;
        private final BufferedReader replies;

        BareEngine(Program program) throws IOException {
            process = new ProcessBuilder(program.command())
                    .directory(program.folder().toFile())
                    .start();
            commands = new PrintStream(process.getOutputStream(), true, UTF_8);
            replies = process.inputReader(UTF_8);
            ask("uci\nsetoption name Hash value 16\nsetoption name MultiPV value 256\nisready", "readyok");
        }

        void ask(String lines, String awaited) {
            commands.println(lines);
            if (replies.lines().noneMatch(line -> line.startsWith(awaited))) {
                throw new IllegalStateException("the engine ended before " + awaited);
            }
        }

        @Override
        public void close() {
            process.destroyForcibly();
        }
    }
}
