package oneply.store.sets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.OrdinaryPositions;
import oneply.lab.sets.SelfPlaySets;
import oneply.rules.Position;
import oneply.store.scores.ScoreFile;
import org.jspecify.annotations.Nullable;

/** A set of generated ordinary positions. With the default seed and size it is the shipped one, byte for byte. */
public final class OrdinarySet {
    /** So many of the shipped positions are searched again by a verification. */
    public static final int RESCORED = 10;

    private static final String NOTE = "Generated, not from human games: undecided middlegames and endgames, one from"
            + " each of an engine's hasty games against itself.";

    private OrdinarySet() {}

    /** The name that the set will have, if it may be written. {@code given} is null to derive one. */
    public static String name(SetStore store, long seed, int size, @Nullable String given, boolean overwrite) {
        boolean asShipped = seed == SelfPlaySets.DEFAULT_SEED && size == OrdinaryPositions.DEFAULT_SIZE;
        String name = given != null ? given : SetStore.ORDINARY + (asShipped ? "" : "-" + seed + "x" + size);
        store.requireWritable(name, overwrite);
        if (!asShipped) {
            SetStore.requireOwnName(name);
        }
        return name;
    }

    public static SetSummary write(
            SetStore store,
            String name,
            long seed,
            ScorerSetup scorer,
            List<OrdinaryPositions.Drawn> drawn,
            boolean overwrite) {
        try (SetWriter writer = store.create(name, SelfPlaySets.HORIZON, overwrite)) {
            for (OrdinaryPositions.Drawn one : drawn) {
                writer.add(LabelledPosition.of(
                        one.id(),
                        one.position(),
                        Solvers.ofThisThread()
                                .label(one.position(), SelfPlaySets.HORIZON)
                                .orElseThrow()));
            }
            writer.commit(
                    new Manifest.Origin("self-play by " + scorer.build() + ", seed " + seed, "CC0-1.0", true, NOTE));
        }
        return store.find(name).summary();
    }

    /** Adds to the verification of the shipped set what is wrong with its scores. */
    public static Verification withScores(
            Verification labels, StoredSet set, ScoreFile file, Scorer engine, int threads)
            throws InterruptedException {
        List<LabelledPosition> positions = set.load().positions();
        List<Verification.Difference> found = new ArrayList<>();
        for (int i = 0; i < positions.size(); i++) {
            Position position = positions.get(i).position();
            if (file.find(positions.get(i).fen())
                    .filter(scores -> scores.covers(position) && OrdinaryPositions.undecided(scores))
                    .isEmpty()) {
                found.add(new Verification.Difference(i + 1L, "it is not undecided, with a score for each legal move"));
            }
        }
        List<LabelledPosition> sample = positions.subList(0, Math.min(RESCORED, positions.size()));
        List<Optional<MoveScores>> fresh =
                engine.scoreAll(sample.stream().map(LabelledPosition::position).toList(), threads, Progress.NONE);
        for (int i = 0; i < sample.size(); i++) {
            if (!fresh.get(i).equals(file.find(sample.get(i).fen()))) {
                found.add(new Verification.Difference(i + 1L, engine.setup().text() + " gives other scores"));
            }
        }
        return new Verification(labels.name(), found.isEmpty(), labels.positions(), found.size(), found);
    }
}
