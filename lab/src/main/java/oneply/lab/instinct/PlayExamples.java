package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.MoveScores;
import oneply.lab.run.Seeds;
import oneply.lab.sets.OrdinaryPositions;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;

/** Ordinary positions, each with every legal move graded by an engine. */
final class PlayExamples {
    /** The score for the choice, then the log-odds of losing each of {@link #LOSSES_CP}. */
    static final int OUTPUTS = 3;

    /** An engine's order of moves this close is mostly noise. */
    private static final int AS_GOOD_CP = 15;

    private static final int[] LOSSES_CP = {70, 200};
    /** The engine's games are sound but never lopsided. The others show what to do with a piece more or less. */
    private static final int ENGINE_GAME_EVERY = 4;

    private static final int FROM_ENGINE_GAME = 10;
    private static final int FROM_OTHER_GAME = 3;

    private final OrdinaryPositions games;
    private final Set<String> excluded;

    /** {@code excluded} holds {@link Position#key() keys}. */
    PlayExamples(OrdinaryPositions games, Set<String> excluded) {
        this.games = games;
        this.excluded = excluded;
    }

    /** They depend on the seed, the game's number and the engine's build alone. */
    List<MoveScores> ofGame(int game) throws EngineFault, InterruptedException {
        Random random = Seeds.random(Seeds.derive(games.seed(), game));
        boolean byEngine = game % ENGINE_GAME_EVERY == 0;
        List<Position> positions = new ArrayList<>(byEngine ? games.play(game) : CarefulSelfPlay.play(random));
        positions.removeIf(position -> excluded.contains(position.key())
                || excluded.contains(position.mirrored().key()));
        Seeds.shuffle(positions, random);
        List<MoveScores> graded = new ArrayList<>();
        for (Position position :
                positions.subList(0, Math.min(positions.size(), byEngine ? FROM_ENGINE_GAME : FROM_OTHER_GAME))) {
            games.scorer().score(position).ifPresent(graded::add);
        }
        return graded;
    }

    static Example example(MoveScores scores) {
        Position position = Fen.parse(scores.fen());
        int best = scores.best().clampedCp();
        List<Example.Row> rows = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            int loss = best - scores.of(move.uci()).clampedCp();
            int truths = 0;
            for (int i = 0; i < LOSSES_CP.length; i++) {
                truths |= loss >= LOSSES_CP[i] ? 1 << i : 0;
            }
            rows.add(new Example.Row(PlayFacts.of(position, move), loss <= AS_GOOD_CP, truths));
        }
        return new Example(rows);
    }
}
