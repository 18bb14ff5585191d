package oneply.store.journal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import oneply.lab.review.GameScores;

/** The scores of one run's graded games. Each game is committed whole, or not at all. */
public final class StoredGameScores {
    public static final int FORMAT_VERSION = GameScoreTable.VERSION;

    /** The type of a game's line in a run's JSON Lines, where they follow the events. */
    public static final String TYPE = "game_scores";

    /** That line. */
    public record Line(String type, int formatVersion, long unit, GameScores scores) {
        public Line(long unit, GameScores scores) {
            this(TYPE, FORMAT_VERSION, unit, scores);
        }
    }

    private final GameScoreTable table;
    private final long run;
    private final UnaryOperator<String> censor;

    StoredGameScores(GameScoreTable table, long run, UnaryOperator<String> censor) {
        this.table = table;
        this.run = run;
        this.censor = censor;
    }

    /** The games that have scores, in order. */
    public List<Long> units() {
        return table.units(run);
    }

    /** Cheap, and changes whenever the scores do. It is 0 while there are none. */
    public long revision() {
        return table.revision(run);
    }

    public Optional<GameScores> find(long unit) {
        return table.find(run, unit).map(json -> EventCodec.read(censor.apply(json), GameScores.class));
    }

    /** One game at a time, in order. */
    public void forEach(BiConsumer<Long, GameScores> reader) {
        units().forEach(unit -> find(unit).ifPresent(scores -> reader.accept(unit, scores)));
    }

    /** Takes the scores of each game that has none here, from another copy of the run. */
    public void addMissing(StoredGameScores other) {
        other.forEach((unit, scores) -> {
            if (table.find(run, unit).isEmpty()) {
                keep(unit, scores);
            }
        });
    }

    /** Replaces any that the game had. */
    public void keep(long unit, GameScores scores) {
        table.keep(run, unit, EventCodec.write(scores));
    }
}
