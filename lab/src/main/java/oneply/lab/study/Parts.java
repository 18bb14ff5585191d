package oneply.lab.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.Started;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/** Folds a study's events: where each part stands, and what the study has paid. */
public final class Parts implements Consumer<Event> {
    private final List<Part> parts = new ArrayList<>();
    private final Map<Long, PartBegan> open = new LinkedHashMap<>();
    private final Set<String> own = new HashSet<>();
    private final Set<Long> begunSinceStart = new HashSet<>();
    private Bill spent = Bill.NOTHING;
    private Bill latest = Bill.NOTHING;

    /**
     * One test of one entrant.
     *
     * @param status null until the study has come to it
     * @param reused whether its run was finished before the study last started
     * @param imported whether its run was begun in another data folder
     */
    public record Part(
            TestName test,
            String name,
            @Nullable String run,
            @Nullable Status status,
            @Nullable String message,
            boolean reused,
            boolean imported) {
        public boolean finished() {
            return status == Status.FINISHED;
        }
    }

    private Parts() {}

    public static Parts read(StudySettings settings, EventSource events) {
        Parts fold = new Parts();
        for (int i = 0; i < settings.parts(); i++) {
            fold.parts.add(new Part(settings.test(i), settings.entrant(i).name(), null, null, null, false, false));
        }
        events.replay(Set.of(Started.class, PartBegan.class, PartEnded.class), fold);
        return fold;
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Started) {
            begunSinceStart.clear();
            latest = Bill.NOTHING;
        } else if (event instanceof PartBegan began) {
            open.put(began.unit(), began);
            own.add(began.run());
            begunSinceStart.add(began.unit());
            set(began.unit(), began.run(), Status.RUNNING, null, false);
        } else if (event instanceof PartEnded ended) {
            open.remove(ended.unit());
            spent = spent.plus(ended.bill());
            if (begunSinceStart.contains(ended.unit())) {
                latest = latest.plus(ended.bill());
            }
            set(ended.unit(), ended.run(), ended.status(), ended.message(), ended.imported());
        }
    }

    public List<Part> all() {
        return List.copyOf(parts);
    }

    public List<String> runs() {
        return parts.stream().map(Part::run).filter(Objects::nonNull).toList();
    }

    /** Those that began and never ended: the one under way, or the one that a kill cut short. */
    public List<PartBegan> open() {
        return List.copyOf(open.values());
    }

    /** Whether the study itself has worked on this run. */
    public boolean began(String run) {
        return own.contains(run);
    }

    /** By the parts that have ended. A run that was reused cost the study nothing. */
    public Bill spent() {
        return spent;
    }

    /** The same since the study last started. */
    public Bill latest() {
        return latest;
    }

    private void set(
            long unit, @Nullable String run, @Nullable Status status, @Nullable String message, boolean imported) {
        Part part = parts.get(Math.toIntExact(unit));
        boolean reused = status == Status.FINISHED && !begunSinceStart.contains(unit);
        parts.set((int) unit, new Part(part.test(), part.name(), run, status, message, reused, imported));
    }
}
