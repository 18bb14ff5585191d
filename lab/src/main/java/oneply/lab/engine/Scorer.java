package oneply.lab.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import oneply.lab.run.Progress;
import oneply.rules.Position;

/** Scores every legal move of a position. The scores depend on the position and the setup alone. Thread-safe. */
public interface Scorer extends AutoCloseable {
    ScorerSetup setup();

    /** Empty if the engine rejects the position, which must have a legal move. */
    Optional<MoveScores> score(Position position) throws EngineFault, InterruptedException;

    /** Scores the positions side by side. The progress may throw, to stop. */
    default List<Optional<MoveScores>> scoreAll(List<Position> positions, int threads, Progress progress)
            throws InterruptedException {
        AtomicLong done = new AtomicLong();
        progress.update(0, positions.size());
        return EngineWork.inOrder(positions.size(), threads, i -> {
            Optional<MoveScores> scores = score(positions.get(i));
            progress.update(done.incrementAndGet(), positions.size());
            return scores;
        });
    }

    /** For one that keeps its scores: has these ready, so that {@link #score} need not wait for them. */
    default void fill(List<Position> positions, int threads, Progress progress) throws InterruptedException {}

    @Override
    void close();
}
