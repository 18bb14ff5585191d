package oneply.app.kinds.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import oneply.app.runs.Fold;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSuspended;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.rating.Standings;
import oneply.lab.run.Event;
import oneply.lab.run.Started;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** A rating's standings, from the few events that begin and end its games. */
final class RatingFold implements Fold<RatingSummary> {
    private static final Set<Class<? extends Event>> KEPT =
            Set.of(Started.class, GameBegan.class, GameSuspended.class, GameEnded.class);

    private final StoredRun run;
    private final RatingSettings settings;
    private final List<Event> kept = new ArrayList<>();
    private long through;
    private @Nullable Standings standings;

    RatingFold(StoredRun run, RatingSettings settings) {
        this.run = run;
        this.settings = settings;
    }

    @Override
    public boolean catchUp() {
        int before = kept.size();
        through = run.replayAfter(through, KEPT, kept::add);
        if (kept.size() > before) {
            standings = null;
        }
        return kept.size() > before;
    }

    @Override
    public RatingSummary summary() {
        return standings().summary();
    }

    @Override
    public Optional<Record> listing() {
        return Optional.of(new RatedGames(standings().games()));
    }

    private Standings standings() {
        if (standings == null) {
            standings = new Standings(settings, this::replay);
        }
        return standings;
    }

    private void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
        if (!KEPT.containsAll(types)) {
            throw new IllegalStateException("the standings need events that are not kept: " + types);
        }
        kept.stream().filter(event -> types.contains(event.getClass())).forEach(reader);
    }
}
