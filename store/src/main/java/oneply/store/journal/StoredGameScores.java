package oneply.store.journal;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import oneply.lab.review.GameScores;

/** The scores of one run's graded games. Each game is committed whole, or not at all. */
public final class StoredGameScores {
    public static final int FORMAT_VERSION = GameScoreTable.VERSION;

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

    /** Replaces any that the game had. */
    public void keep(long unit, GameScores scores) {
        table.keep(run, unit, EventCodec.write(scores));
    }
}
