package oneply.app.kinds.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.app.kinds.rating.RatingPgn;
import oneply.app.kinds.rating.Ratings;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.server.live.Readings;
import oneply.lab.fault.NotFoundException;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.rating.RatedGame;
import oneply.lab.run.RunRecord;
import oneply.rules.Ending;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** The games of single-game and rating runs. */
public final class GameBrowser {
    private final Runs runs;
    private final Ratings ratings;
    private final Readings readings;

    /**
     * One game as far as it has come.
     *
     * @param rated null for a single game
     * @param lastEvent every event up to this one is taken in, and perhaps some later ones
     */
    public record Detail(
            @JsonUnwrapped GameBegan began,
            List<Moved> moves,
            String result,
            @Nullable Ending ending,
            @Nullable Exclusion exclusion,
            @Nullable String forfeit,
            @Nullable RatedGame rated,
            long lastEvent) {}

    public GameBrowser(Runs runs, Ratings ratings, Readings readings) {
        this.runs = runs;
        this.ratings = ratings;
        this.readings = readings;
    }

    /** A rating's games, in launch order. */
    public List<RatedGame> list(String id) {
        return readings.games(runs.show(id, ratings));
    }

    public Detail game(String id, long unit) {
        StoredRun run = runs.show(id).events();
        long lastEvent = run.lastNumber();
        Scoresheet sheet = scoresheet(run, unit);
        return new Detail(
                sheet.began(),
                sheet.moves(),
                sheet.result(),
                sheet.ended().map(GameEnded::ending).orElse(null),
                sheet.exclusion(),
                sheet.ended().map(GameEnded::forfeit).orElse(null),
                rated(run, unit).orElse(null),
                lastEvent);
    }

    /** A value that is cheap to get, and changes whenever {@link #game} would give more than a later last event. */
    public Object edition(String id, long unit) {
        StoredRun run = runs.show(id).events();
        return List.of(run.id(), run.lastNumberOf(unit), rated(run, unit));
    }

    /** The run may be a censored one. */
    public String pgn(RunView<?, ?> run, long unit) {
        Scoresheet sheet = scoresheet(run.events(), unit);
        RunRecord record = readings.read(run.events().id()).brief().record();
        return rated(run.events(), unit)
                .map(game -> RatingPgn.of(record, game, sheet))
                .orElseGet(() -> GamePgn.of(record, sheet, Map.of()));
    }

    private Optional<RatedGame> rated(StoredRun run, long unit) {
        return run.kind().equals(Ratings.KIND)
                ? list(run.id()).stream().filter(game -> game.unit() == unit).findFirst()
                : Optional.empty();
    }

    private static Scoresheet scoresheet(StoredRun run, long unit) {
        return Scoresheet.of(run.unit(unit))
                .orElseThrow(() -> new NotFoundException("run " + run.id() + " has no game " + unit));
    }
}
