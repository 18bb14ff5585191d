package oneply.speed;

import static oneply.speed.Figures.median;
import static oneply.speed.Figures.print;

import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import oneply.app.Laboratory;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.kinds.rating.Ratings;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.LimitsRequest;
import oneply.lab.play.Moved;
import oneply.lab.run.Progress;
import oneply.lab.setting.Settings;

/** What a rating costs. Argument: {@code pairs}, {@code overhead} or {@code scaling}; all three without one. */
public final class RatingBenchmark {
    private static final int RUNS = 9;
    private static final int MOST_PAIRS = 50;
    private static final double MOST_MS_A_MOVE = 1;
    private static final double LEAST_SPEED_UP = 1.7;

    private RatingBenchmark() {}

    private record Games(double seconds, long moves, double playersMs) {}

    public static void main(String[] args) throws Exception {
        String part = args.length > 0 ? args[0] : "";
        boolean met = true;
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            Map<String, String> environment = new HashMap<>(System.getenv());
            environment.put("ONEPLY_HOME", oneply.home().toString());
            try (Laboratory lab = new Laboratory(environment, Clock.systemUTC())) {
                met &= !"pairs".startsWith(part) || pairsToTarget(lab);
                met &= !"overhead".startsWith(part) || overhead(lab);
                met &= !"scaling".startsWith(part) || scaling(lab);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean pairsToTarget(Laboratory lab) {
        double[] pairs = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            lab.runs()
                    .start(
                            lab.kind(Ratings.class)
                                    .plan(Settings.read(RatingRequest.class, Map.of("model", "one-ply"))),
                            LimitsRequest.NONE)
                    .execute(Progress.NONE, event -> {});
            var summary = lab.runs().show("last", lab.kind(Ratings.class)).summary();
            pairs[run] = Math.ceil(summary.games() / 2.0);
            print(
                    "  %.0f pairs: %s, nominally %.0f",
                    pairs[run], summary.reference().name(), summary.estimate());
        }
        print(
                "Pairs to ±100 Elo, pilot and unused games included: median %.0f of %d runs (target %d)",
                median(pairs), RUNS, MOST_PAIRS);
        return median(pairs) <= MOST_PAIRS;
    }

    private static boolean overhead(Laboratory lab) {
        Games games = play(lab, "one-ply", "stockfish-lite:elo=1320,random=0.4", 200, 1);
        double ours = (1000 * games.seconds() - games.playersMs()) / games.moves();
        print(
                "Our own work: %.3f ms a move (target %.0f), beside %.3f ms of the players', over %d moves",
                ours, MOST_MS_A_MOVE, games.playersMs() / games.moves(), games.moves());
        return ours < MOST_MS_A_MOVE;
    }

    /** Measured in moves, since two sets of games are never equally long. */
    private static boolean scaling(Laboratory lab) {
        String player = "stockfish-lite:elo=1800";
        play(lab, "one-ply", "random", 60, 2);
        Games one = play(lab, player, player, 30, 1);
        Games two = play(lab, player, player, 60, 2);
        double speedUp = (two.moves() / two.seconds()) / (one.moves() / one.seconds());
        print(
                "One game at a time: %.0f moves/s; two: %.0f moves/s; %.2f times (target %.1f)",
                one.moves() / one.seconds(), two.moves() / two.seconds(), speedUp, LEAST_SPEED_UP);
        return speedUp >= LEAST_SPEED_UP;
    }

    private static Games play(Laboratory lab, String model, String reference, int games, int concurrency) {
        LongAdder moves = new LongAdder();
        DoubleAdder playersMs = new DoubleAdder();
        RatingRequest request = Settings.read(
                RatingRequest.class,
                Map.of("model", model, "reference", reference, "target", 20.0, "max_games", games));
        ActiveRun run =
                lab.runs().start(lab.kind(Ratings.class).plan(request), new LimitsRequest(concurrency, null, null));
        long start = System.nanoTime();
        run.execute(Progress.NONE, event -> {
            if (event instanceof Moved moved) {
                moves.increment();
                playersMs.add(moved.latencyMs());
            }
        });
        return new Games((System.nanoTime() - start) / 1e9, moves.sum(), playersMs.sum());
    }
}
