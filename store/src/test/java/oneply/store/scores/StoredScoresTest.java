package oneply.store.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.run.Progress;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.journal.Database;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredScoresTest {
    private static final ScorerSetup SETUP = new ScorerSetup("test", "Test 1", 3);
    private static final List<Position> POSITIONS =
            Position.start().legalMoves().stream().map(Position.start()::play).toList();

    @TempDir
    Path home;

    private final List<Position> searched = new CopyOnWriteArrayList<>();

    @Test
    void aFaultKeepsWhatWasScoredAndNothingIsSearchedTwice() throws Exception {
        try (StoredScores scores = StoredScores.of(home, engine(SETUP, 8))) {
            assertThatThrownBy(() -> scores.fill(POSITIONS, 1, Progress.NONE)).hasMessageContaining("crashed");
        }
        try (StoredScores scores = StoredScores.of(home, engine(SETUP, 99))) {
            scores.fill(POSITIONS, 4, Progress.NONE);
        }
        assertThat(searched).containsExactlyInAnyOrderElementsOf(POSITIONS);
        try (StoredScores scores = StoredScores.of(home, SETUP, () -> {
            throw new AssertionError("the engine was started");
        })) {
            assertThat(scores.score(POSITIONS.get(0))).isEmpty();
            assertThat(scores.score(POSITIONS.get(1)))
                    .isEqualTo(engine(SETUP, 99).score(POSITIONS.get(1)));
        }
    }

    @Test
    void anotherDepthOrBuildHasScoresOfItsOwn() throws Exception {
        for (ScorerSetup setup :
                List.of(SETUP, new ScorerSetup("test", "Test 1", 4), new ScorerSetup("test", "Test 2", 3), SETUP)) {
            try (StoredScores scores = StoredScores.of(home, engine(setup, 99))) {
                scores.fill(POSITIONS, 2, Progress.NONE);
            }
        }
        assertThat(searched).hasSize(3 * POSITIONS.size());
    }

    @Test
    void aNewerFormatIsRefused() {
        try (Database newer = new Database(home.resolve("scores.db"), "test")) {
            newer.prepare(2, List.of());
        }
        try (StoredScores scores = StoredScores.of(home, engine(SETUP, 99))) {
            assertThatThrownBy(() -> scores.score(Position.start())).hasMessageContaining("format 2");
        }
    }

    @Test
    void anEditedFileOfScoresIsRefused() throws Exception {
        MoveScores scores = engine(SETUP, 99).score(Position.start()).orElseThrow();
        ScoreFile.write(home, "s", SETUP, List.of(scores));
        String text = Files.readString(home.resolve("s.scores.tsv"));

        assertThat(ScoreFile.parse(text).find(scores.fen())).contains(scores);
        assertThatThrownBy(() -> ScoreFile.parse(text.replace("e2e4:", "e2e4:1")))
                .hasMessageContaining("edited");
    }

    /** It rejects the first position, and crashes after so many searches. */
    private Scorer engine(ScorerSetup setup, int searches) {
        return new Scorer() {
            @Override
            public ScorerSetup setup() {
                return setup;
            }

            @Override
            public Optional<MoveScores> score(Position position) throws EngineFault {
                if (searched.size() == searches) {
                    throw new EngineFault("it crashed");
                }
                searched.add(position);
                String text = position.legalMoves().stream()
                        .map(move -> move.uci() + ":" + move.to().ordinal())
                        .collect(Collectors.joining(" "));
                return Optional.of(MoveScores.parse(Fen.write(position), text))
                        .filter(any -> !position.equals(POSITIONS.get(0)));
            }

            @Override
            public void close() {}
        };
    }
}
