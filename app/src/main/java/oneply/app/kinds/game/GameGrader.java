package oneply.app.kinds.game;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import oneply.app.engines.Engines;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.play.GameSettings;
import oneply.lab.play.Scoresheet;
import oneply.lab.rating.RatingSettings;
import oneply.lab.review.GameScores;
import oneply.lab.run.Progress;
import oneply.lab.run.Status;
import oneply.lab.setting.Setting;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.journal.StoredRun;
import oneply.store.scores.StoredScores;
import org.jspecify.annotations.Nullable;

/** Has an engine grade the games of a run that is over. No model is called, and the run's events stay as they are. */
public final class GameGrader {
    private final Runs runs;
    private final Engines engines;

    /** What to grade, and with what. */
    public record GradingRequest(
            @Setting(help = "Only the game with this number. Default: all.", min = 0) @Nullable
            Long game,

            @Setting(
                    help =
                            "The engine that scores the moves. Default: the one that graded the run before, or stockfish-lite.")
            @Nullable
            String engine,

            @Setting(
                    help = "How deep it scores each move. Default: as before, or " + ScorerSetup.DEFAULT_DEPTH + ".",
                    min = 1,
                    max = ScorerSetup.MAX_DEPTH)
            @Nullable
            Integer depth) {}

    GameGrader(Runs runs, Engines engines) {
        this.runs = runs;
        this.engines = engines;
    }

    /** The run, if it has games. */
    public RunView<?, ?> withGames(String id) {
        RunView<?, ?> run = runs.show(id);
        if (!(run.settings() instanceof GameSettings || run.settings() instanceof RatingSettings)) {
            throw new BadInputException(
                    "run " + run.id() + " is a " + run.kind().name()
                            + " run, which has no games. Name a game or a rating run: see `oneply runs list`.");
        }
        return run;
    }

    /** The run, if it can be graded now. A null game is all of them. */
    public RunView<?, ?> gradable(String id, @Nullable Long game) {
        RunView<?, ?> run = withGames(id);
        if (run.record().status() == Status.RUNNING) {
            throw new NotReadyException("run " + run.id()
                    + " is still running, and a live game is not scored. Wait for it, or stop it first.");
        }
        if (game != null) {
            var unused = GameDetail.scoresheet(run.events(), game);
        } else if (run.events().units().isEmpty()) {
            throw new NotReadyException(
                    "run " + run.id() + " ended before its first game, so there is nothing to grade.");
        }
        return run;
    }

    /** Does what is not done yet. Each position's scores are committed at once, so a kill loses next to nothing. */
    public void grade(RunView<?, ?> run, GradingRequest request, @Nullable Integer concurrency, Progress progress)
            throws InterruptedException {
        StoredRun stored = run.events();
        GradedGames graded = new GradedGames(stored);
        ScorerSetup usual =
                graded.scorer().orElse(new ScorerSetup(ScorerSetup.DEFAULT_ENGINE, "", ScorerSetup.DEFAULT_DEPTH));
        int threads = requireNonNullElse(concurrency, Runtime.getRuntime().availableProcessors());
        try (StoredScores scores = engines.scores(
                requireNonNullElse(request.engine(), usual.engine()),
                requireNonNullElse(request.depth(), usual.depth()))) {
            List<Long> pending = new ArrayList<>();
            long plies = 0;
            for (long unit : request.game() == null ? stored.units() : List.of(request.game())) {
                Scoresheet sheet = GameDetail.scoresheet(stored, unit);
                if (graded.scores(sheet)
                        .filter(old -> old.scorer().scoresAs(scores.setup()))
                        .isEmpty()) {
                    pending.add(unit);
                    plies += sheet.game().plies();
                }
            }
            long total = plies;
            long finished = 0;
            for (long unit : pending) {
                List<Position> positions = GameScores.positionsOf(
                        GameDetail.scoresheet(stored, unit).game());
                finished += positions.size();
                long throughThisGame = finished;
                scores.fill(
                        positions,
                        threads,
                        (done, missing) -> progress.update(throughThisGame - missing + done, total));
                stored.gameScores()
                        .keep(
                                unit,
                                GameScores.of(
                                        scores.setup(),
                                        positions.stream()
                                                .map(Fen::write)
                                                .map(scores::find)
                                                .toList()));
            }
        }
    }
}
