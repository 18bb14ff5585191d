package oneply.app.kinds.rating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.lab.engine.EngineSetup;
import oneply.lab.fault.FaultException;
import oneply.lab.player.PlayerSpec;
import oneply.lab.rating.Ladder;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.StopReason;
import oneply.lab.setting.Settings;

/** Measures an engine's ladder: one ordinary rating run for each pair of neighbouring rungs, from the floor down. */
public record LadderMeasurement(Ratings ratings, Runs runs) {
    private static final int MOST_GAMES_FOR_A_LINK = 100_000;

    public Ladder measure(String engine, double target, Progress progress) {
        List<Double> shares = Ladder.RANDOM_SHARES;
        List<Ladder.Link> links = new ArrayList<>();
        EngineSetup build = null;
        for (int i = 1; i < shares.size(); i++) {
            RunView<RatingSettings, RatingSummary> match =
                    match(rung(engine, shares.get(i - 1)), rung(engine, shares.get(i)), target, progress);
            links.add(new Ladder.Link(
                    shares.get(i - 1), shares.get(i), match.summary().rating().pairs()));
            build = match.settings().player().engine();
        }
        return new Ladder(requireNonNull(build).engine(), build.title(), links);
    }

    private RunView<RatingSettings, RatingSummary> match(
            String stronger, String weaker, double target, Progress progress) {
        RatingRequest request = Settings.read(
                RatingRequest.class,
                Map.of("model", stronger, "reference", weaker, "target", target, "max_games", MOST_GAMES_FOR_A_LINK));
        ActiveRun run = runs.start(ratings.plan(request), LimitsRequest.NONE);
        Outcome outcome = run.execute(progress, event -> {});
        if (outcome.reason() != StopReason.TARGET) {
            throw new FaultException("the match of " + stronger + " against " + weaker
                    + " ended before its target. See: oneply runs show " + run.id());
        }
        return runs.show(run.id(), ratings);
    }

    private static String rung(String engine, double random) {
        return new PlayerSpec(engine, Ladder.FLOOR, null, random).text();
    }
}
