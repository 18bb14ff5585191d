package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineWork;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.lab.sets.OrdinaryPositions;
import oneply.lab.sets.PositionSet;

/** Makes the weights of {@link Instinct}. The same arguments give the same bytes on every machine. */
public final class InstinctFit {
    public static final long DEFAULT_SEED = 1;
    public static final int MATE_GAMES = 40_000;
    public static final int PLAY_GAMES = 1_600;
    public static final int PLAY_DEPTH = 4;

    /** Their examples take about 5 KB a game. */
    private static final int MOST_GAMES = 200_000;

    private static final int EPOCHS = 8;

    private final Network network;
    private final int positions;

    private InstinctFit(Network network, int positions) {
        this.network = network;
        this.positions = positions;
    }

    /** Fits the mate network on self-play, leaving out every position of the sets in {@code unseen}. */
    public static InstinctFit ofMates(long seed, int games, List<PositionSet> unseen, Progress progress) {
        check(games);
        MateExamples source = new MateExamples(Seeds.derive(seed, "instinct"), keys(unseen));
        List<Example> examples = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            examples.addAll(source.ofGame(game));
            progress.update(game + 1, games);
        }
        return fit(examples, seed, MateFacts.COUNT, 64, 32, Instinct.OUTPUTS);
    }

    /**
     * The same for the network of ordinary play.
     *
     * @param player at full strength, with {@link OrdinaryPositions#PLAYER_NODES}
     * @param scorer at {@link #PLAY_DEPTH}
     */
    public static InstinctFit ofPlay(
            long seed, int games, Engine player, Scorer scorer, List<PositionSet> unseen, Progress progress)
            throws InterruptedException {
        check(games);
        PlayExamples source = new PlayExamples(
                new OrdinaryPositions(player, scorer, scorer, Seeds.derive(seed, "instinct")), keys(unseen));
        AtomicLong done = new AtomicLong();
        List<List<MoveScores>> graded =
                EngineWork.inOrder(games, Runtime.getRuntime().availableProcessors(), game -> {
                    List<MoveScores> scores = source.ofGame(game);
                    progress.update(done.incrementAndGet(), games);
                    return scores;
                });
        List<Example> examples =
                graded.stream().flatMap(List::stream).map(PlayExamples::example).toList();
        return fit(examples, seed, PlayFacts.COUNT, 48, 16, PlayExamples.OUTPUTS);
    }

    private static InstinctFit fit(List<Example> examples, long seed, int... sizes) {
        return new InstinctFit(
                Training.fit(examples, EPOCHS, Seeds.random(Seeds.derive(seed, "weights")), sizes), examples.size());
    }

    private static void check(int games) {
        if (games < 1 || games > MOST_GAMES) {
            throw BadInputException.inSetting("games", "must be from 1 to " + MOST_GAMES + ", not " + games + ".");
        }
    }

    private static Set<String> keys(List<PositionSet> sets) {
        return sets.stream()
                .flatMap(set -> set.positions().stream())
                .map(labelled -> labelled.position().key())
                .collect(Collectors.toSet());
    }

    /** The content of the weights file. */
    public byte[] weights() {
        return network.bytes();
    }

    public int positions() {
        return positions;
    }
}
