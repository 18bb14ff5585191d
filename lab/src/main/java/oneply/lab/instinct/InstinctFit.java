package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.lab.sets.PositionSet;

/** Makes the weights of {@link Instinct}. The same arguments give the same bytes on every machine. */
public final class InstinctFit {
    public static final long DEFAULT_SEED = 1;
    public static final int DEFAULT_GAMES = 40_000;

    /** Their examples take about 5 KB a game. */
    private static final int MOST_GAMES = 200_000;

    private static final int EPOCHS = 8;
    private static final int[] SIZES = {Features.COUNT, 64, 32, Instinct.OUTPUTS};

    private final Network network;
    private final int positions;

    private InstinctFit(Network network, int positions) {
        this.network = network;
        this.positions = positions;
    }

    /** Fits on self-play, leaving out every position of the sets in {@code unseen}. */
    public static InstinctFit of(long seed, int games, List<PositionSet> unseen, Progress progress) {
        if (games < 1 || games > MOST_GAMES) {
            throw new BadInputException("--games must be from 1 to " + MOST_GAMES + ", not " + games + ".");
        }
        Set<String> excluded = unseen.stream()
                .flatMap(set -> set.positions().stream())
                .map(labelled -> labelled.position().key())
                .collect(Collectors.toSet());
        MateExamples source = new MateExamples(Seeds.derive(seed, "instinct"), excluded);
        List<Example> examples = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            examples.addAll(source.ofGame(game));
            progress.update(game + 1, games);
        }
        return new InstinctFit(
                Training.fit(examples, EPOCHS, Seeds.random(Seeds.derive(seed, "weights")), SIZES), examples.size());
    }

    /** The content of the weights file. */
    public byte[] weights() {
        return network.bytes();
    }

    public int positions() {
        return positions;
    }
}
