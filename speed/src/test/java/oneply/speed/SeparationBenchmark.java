package oneply.speed;

import static oneply.speed.Figures.median;
import static oneply.speed.Figures.print;

import java.time.Clock;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.kinds.grade.GradeRequest;
import oneply.app.kinds.grade.GradeRuns;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.kinds.rating.Ratings;
import oneply.app.runs.LimitsRequest;
import oneply.lab.run.Progress;
import oneply.lab.setting.Settings;

/** How many calls {@code grade} and {@code rate} each need to tell {@code captures} from {@code instinct}. */
public final class SeparationBenchmark {
    private static final int SEEDS = 20;
    private static final int MUST_TELL = 18;
    private static final int[] POSITIONS = {5, 10, 15, 20, 30, 50, 100};
    private static final int[] GAMES = {8, 12, 16, 20, 24, 32, 48};

    private SeparationBenchmark() {}

    private record Trial(boolean told, long calls) {}

    @FunctionalInterface
    private interface Method {
        Trial run(int size, long seed);
    }

    public static void main(String[] args) throws Exception {
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            Map<String, String> environment = new HashMap<>(System.getenv());
            environment.put("ONEPLY_HOME", oneply.home().toString());
            try (Laboratory lab = new Laboratory(environment, Clock.systemUTC())) {
                grow("grade", "positions", POSITIONS, (size, seed) -> grade(lab, size, seed));
                grow("rate", "games", GAMES, (size, seed) -> rate(lab, size, seed));
            }
        }
    }

    private static void grow(String name, String unit, int[] sizes, Method method) {
        for (int size : sizes) {
            Trial[] trials = new Trial[SEEDS];
            Arrays.setAll(trials, seed -> method.run(size, seed + 1));
            long told = Arrays.stream(trials).filter(Trial::told).count();
            print(
                    "%s, %d %s: told apart with %d of %d seeds, median %.0f calls to both players",
                    name,
                    size,
                    unit,
                    told,
                    SEEDS,
                    median(Arrays.stream(trials).mapToDouble(Trial::calls).toArray()));
            if (told >= MUST_TELL) {
                return;
            }
        }
    }

    /** Instinct is a rival and so costs nothing, but a second model would cost as many calls again. */
    private static Trial grade(Laboratory lab, int positions, long seed) {
        GradeRuns kind = lab.kind(GradeRuns.class);
        GradeRequest request =
                Settings.read(GradeRequest.class, Map.of("model", "captures", "limit", positions, "seed", seed));
        lab.runs().start(kind.plan(request), LimitsRequest.NONE).execute(Progress.NONE, event -> {});
        var run = lab.runs().show("last", kind);
        var gap = run.summary().differences().get("instinct");
        return new Trial(
                gap.separable() && gap.difference() > 0, 2 * run.record().calls());
    }

    private static Trial rate(Laboratory lab, int games, long seed) {
        Ratings kind = lab.kind(Ratings.class);
        RatingRequest request = Settings.read(
                RatingRequest.class,
                Map.of("model", "captures", "reference", "instinct", "target", 20.0, "max_games", games, "seed", seed));
        lab.runs().start(kind.plan(request), LimitsRequest.NONE).execute(Progress.NONE, event -> {});
        var run = lab.runs().show("last", kind);
        return new Trial(run.summary().rating().scoreHigh() < 0.5, run.record().calls());
    }
}
