package oneply.speed;

import static oneply.speed.Figures.print;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.lab.skills.Pair;
import oneply.lab.skills.TwinCheck;
import oneply.lab.skills.TwinMaker;
import oneply.lab.statement.Skill;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import oneply.rules.testing.Prerequisites;

/** Times the making of mate2 twins on one core, from a cold start. Argument: a Lichess CSV file of mates in two. */
public final class TwinsBenchmark {
    private static final int FROM_SELF_PLAY = 200;
    private static final double TARGET = 20;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private TwinsBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path csv = args.length > 0 ? Path.of(args[0]) : Prerequisites.shared("data/lichess/mateIn2.csv");
        MateSolver solver = new MateSolver();
        List<LabelledPosition> puzzles = new ArrayList<>();
        for (Position position : LabellingBenchmark.read(csv)) {
            puzzles.add(LabelledPosition.of(
                    "row" + puzzles.size(), position, solver.label(position, 2).orElseThrow()));
        }
        List<PositionSet> sets = List.of(new PositionSet("puzzles", "", 2, "Lichess", "CC0", false, puzzles));
        double fromSet = rate(
                "from " + puzzles.size() + " puzzles",
                () -> TwinMaker.fromSets(Skill.MATE2, sets, 1, TwinMaker.MAX_PAIRS, Progress.NONE));
        rate(
                "from a seed, playing the games too",
                () -> TwinMaker.fromSelfPlay(Skill.MATE2, 1, FROM_SELF_PLAY, Progress.NONE));
        print("target, from puzzles: %.0f a second", TARGET);
        System.exit(fromSet >= TARGET ? 0 : 1);
    }

    private static double rate(String what, Supplier<List<Pair>> maker) {
        long start = CLOCK.getCurrentThreadCpuTime();
        List<Pair> pairs = maker.get();
        double rate = 1e9 * pairs.size() / (CLOCK.getCurrentThreadCpuTime() - start);
        List<TwinCheck.Fault> faults = TwinCheck.ofPairs(pairs, Progress.NONE);
        if (!faults.isEmpty()) {
            throw new IllegalStateException("the twins do not verify: " + faults.get(0));
        }
        print("mate2 twins %s: %d pairs, %.1f a second", what, pairs.size(), rate);
        return rate;
    }
}
