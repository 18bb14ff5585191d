package oneply.store.scores;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.journal.Database;
import org.jspecify.annotations.Nullable;

/**
 * The scores of one build at one depth: the shipped ones, and those in the data folder. Each new one is committed at
 * once, so a kill loses only the searches in flight. The file and the engine are opened when they are first needed.
 */
public final class StoredScores implements Scorer {
    private static final int VERSION = 1;
    private static final List<String> TABLES = List.of("""
            CREATE TABLE scores (
              build TEXT NOT NULL, depth INTEGER NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL,
              PRIMARY KEY (build, depth, fen)
            ) STRICT""");

    /** Stands for the moves of a position that the engine rejects. */
    private static final String REJECTED = "";

    private final Path file;
    private final ScorerSetup setup;
    private final Supplier<Scorer> starter;
    private @Nullable Scorer engine;
    private @Nullable Database database;

    private StoredScores(Path home, ScorerSetup setup, Supplier<Scorer> starter, @Nullable Scorer engine) {
        this.file = home.resolve("scores.db");
        this.setup = setup;
        this.starter = starter;
        this.engine = engine;
    }

    /** For an engine that is running, and that this will close. */
    public static StoredScores of(Path home, Scorer engine) {
        return new StoredScores(home, engine.setup(), () -> engine, engine);
    }

    /** For an engine whose setup is known without starting it. */
    public static StoredScores of(Path home, ScorerSetup setup, Supplier<Scorer> starter) {
        return new StoredScores(home, setup, starter, null);
    }

    @Override
    public ScorerSetup setup() {
        return setup;
    }

    /** Whether the position is scored or rejected already. */
    boolean knows(String fen) {
        return stored(fen).isPresent();
    }

    /** Never asks the engine. Empty too for a position that it rejected. */
    public Optional<MoveScores> find(String fen) {
        return stored(fen).flatMap(moves -> read(fen, moves));
    }

    @Override
    public Optional<MoveScores> score(Position position) throws EngineFault, InterruptedException {
        String fen = Fen.write(position);
        Optional<String> stored = stored(fen);
        if (stored.isPresent()) {
            return read(fen, stored.get());
        }
        Optional<MoveScores> scores = engine().score(position);
        keep(fen, scores.map(MoveScores::text).orElse(REJECTED));
        return scores;
    }

    /** The progress counts only the positions that were missing, and hears nothing if none was. */
    @Override
    public void fill(List<Position> positions, int threads, Progress progress) throws InterruptedException {
        Set<String> seen = new HashSet<>();
        List<Position> missing = positions.stream()
                .filter(position -> seen.add(Fen.write(position)) && !knows(Fen.write(position)))
                .toList();
        if (!missing.isEmpty()) {
            var unused = scoreAll(missing, threads, progress);
        }
    }

    @Override
    public synchronized void close() {
        if (engine != null) {
            engine.close();
        }
        if (database != null) {
            database.close();
        }
    }

    private Optional<String> stored(String fen) {
        ScoreFile shipped = ScoreFile.shipped();
        String moves = shipped.setup().scoresAs(setup) ? shipped.moves().get(fen) : null;
        if (moves != null) {
            return Optional.of(moves);
        }
        return database()
                .query(
                        "SELECT moves FROM scores WHERE build = ? AND depth = ? AND fen = ?",
                        row -> row.getString(1),
                        setup.build(),
                        setup.depth(),
                        fen)
                .stream()
                .findFirst();
    }

    private Optional<MoveScores> read(String fen, String moves) {
        try {
            return moves.equals(REJECTED) ? Optional.empty() : Optional.of(MoveScores.parse(fen, moves));
        } catch (IllegalArgumentException e) {
            throw new FaultException(
                    "the scores of " + fen + " in " + file
                            + " are damaged. Delete that file; scores are computed again.",
                    e);
        }
    }

    private void keep(String fen, String moves) {
        database().update("INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?)", setup.build(), setup.depth(), fen, moves);
    }

    private synchronized Scorer engine() {
        if (engine == null) {
            engine = starter.get();
        }
        if (!engine.setup().scoresAs(setup)) {
            throw new NotReadyException("these scores are those of " + setup.text() + ", but " + setup.engine()
                    + " is now " + engine.setup().build() + ". Start a new run.");
        }
        return engine;
    }

    private synchronized Database database() {
        if (database == null) {
            Database opened = new Database(file, "store of scores");
            try {
                opened.prepare(VERSION, TABLES);
            } catch (RuntimeException e) {
                opened.close();
                throw e;
            }
            database = opened;
        }
        return database;
    }
}
