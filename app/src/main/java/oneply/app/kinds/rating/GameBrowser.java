package oneply.app.kinds.rating;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.app.kinds.game.GameDetail;
import oneply.app.kinds.game.GamePgn;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.runs.Site;
import oneply.app.server.live.Readings;
import oneply.lab.play.GameSettings;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Asking;
import oneply.lab.rating.RatedGame;
import oneply.lab.rating.RatingSettings;
import oneply.lab.run.RunRecord;
import oneply.store.journal.StoredRun;

/** The games of a run, each with its place in the rating if the run is one. */
public final class GameBrowser {
    private final Runs runs;
    private final Ratings ratings;
    private final Readings readings;

    GameBrowser(Runs runs, Ratings ratings, Readings readings) {
        this.runs = runs;
        this.ratings = ratings;
        this.readings = readings;
    }

    /** A rating's games, in launch order. */
    public List<RatedGame> list(String id) {
        return readings.listing(runs.show(id, ratings), RatedGames.class).games();
    }

    public GameDetail game(String id, long unit) {
        RunView<?, ?> run = runs.show(id);
        Object settings = readings.settings(run, Object.class);
        Asking asking = settings instanceof RatingSettings rating
                ? rating.asking()
                : settings instanceof GameSettings game ? game.asking() : Asking.DEFAULT;
        return GameDetail.of(run.events(), unit, asking, () -> rated(run.events(), unit));
    }

    /** A value that is cheap to get, and changes whenever {@link #game} would give more than a later last event. */
    public Object edition(String id, long unit) {
        StoredRun run = runs.show(id).events();
        return List.of(
                run.id(),
                run.lastNumberOf(unit),
                rated(run, unit),
                run.gameScores().revision(),
                run.status());
    }

    /** The run may be a censored one. */
    public String pgn(RunView<?, ?> run, long unit) {
        Scoresheet sheet = GameDetail.scoresheet(run.events(), unit);
        RunRecord record = readings.read(run.events().id()).brief().record();
        return rated(run.events(), unit)
                .map(game -> RatingPgn.of(record, run.events(), game, sheet))
                .orElseGet(() -> GamePgn.of(record, run.events(), sheet, Map.of()));
    }

    void publish(RunView<?, ?> run, Site site) throws IOException {
        String folder = "runs/" + run.id() + "/";
        site.data(folder + "games.json", list(run.id()));
        for (long unit : run.events().units()) {
            if (unit < site.caps().games()) {
                site.data(folder + "games/" + unit + ".json", game(run.id(), unit));
                site.file(folder + "games/" + unit + ".pgn", () -> pgn(run, unit));
            }
        }
    }

    private Optional<RatedGame> rated(StoredRun run, long unit) {
        return run.kind().equals(Ratings.NAME)
                ? list(run.id()).stream().filter(game -> game.unit() == unit).findFirst()
                : Optional.empty();
    }
}
