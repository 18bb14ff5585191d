package oneply.lab.play;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import oneply.lab.run.EventSource;
import org.jspecify.annotations.Nullable;

/** The games that a run's journal leaves unfinished, for a resume to take up. */
public final class UnfinishedGames {
    private final Map<Long, Scoresheet> sheets = new ConcurrentHashMap<>();

    /** Reads the journal, and tells {@code finished} of every game that is over. */
    public UnfinishedGames(EventSource events, Consumer<GameEnded> finished) {
        events.replay(Scoresheet.EVENTS, event -> {
            Scoresheet sheet = sheets.get(event.unit());
            if (event instanceof GameBegan began) {
                sheets.put(began.unit(), new Scoresheet(began));
            } else if (event instanceof GameEnded ended) {
                sheets.remove(ended.unit());
                finished.accept(ended);
            } else if (sheet != null) {
                sheet.add(event);
            }
        });
    }

    @Nullable
    Scoresheet take(long unit) {
        return sheets.remove(unit);
    }
}
