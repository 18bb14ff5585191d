package oneply.app.server.live;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import org.jspecify.annotations.Nullable;

/** The runs of one data folder, for readers that come back often. Wherever an id is taken, {@code last} is the newest. */
public final class Readings {
    private final Runs runs;
    private final Map<String, SoftReference<Follower<?, ?>>> followers = new HashMap<>();

    public Readings(Runs runs) {
        this.runs = runs;
    }

    public Reading read(String id) {
        return read(runs.show(id));
    }

    public Reading read(RunView<?, ?> run) {
        return follower(run).read();
    }

    /** Newest first. */
    public List<Reading> list(@Nullable String kind, long limit) {
        return runs.list().stream()
                .filter(run -> kind == null || run.events().kind().equals(kind))
                .limit(limit)
                .map(this::read)
                .toList();
    }

    /** The run's settings, which are read only once. */
    public <S> S settings(RunView<? extends S, ?> run, Class<S> type) {
        return type.cast(follower(run).view().settings());
    }

    /** The listing that the run's fold gives. */
    public <L> L listing(RunView<?, ?> run, Class<L> type) {
        return follower(run).listing(type);
    }

    public Feed feed(RunView<?, ?> run) {
        return follower(run).feed();
    }

    /** Has the results of a run whose work is done ready in the journal, so that their first reader does not wait. */
    public void prepare(RunView<?, ?> run) {
        var unused = follower(run).settle();
    }

    private synchronized Follower<?, ?> follower(RunView<?, ?> run) {
        SoftReference<Follower<?, ?>> kept = followers.get(run.events().id());
        Follower<?, ?> follower = kept == null ? null : kept.get();
        if (follower == null) {
            follower = new Follower<>(run);
            followers.put(run.events().id(), new SoftReference<>(follower));
        }
        return follower;
    }
}
