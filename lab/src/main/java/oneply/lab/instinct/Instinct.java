package oneply.lab.instinct;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * Judges a move by the attack maps that it leaves, and never plays a reply. It sees a mate on the board; all else is
 * the guess of a small fitted network. Safe to share between threads.
 */
public final class Instinct {
    /** Names the weights, with the features that they were fitted on. New ones change results, so they need a new one. */
    public static final int VERSION = 1;

    /** The score for the choice, then the log-odds of mate within two and within three moves. */
    static final int OUTPUTS = 3;

    private static final Instinct SHIPPED = load();

    private final Network network;

    Instinct(Network network) {
        this.network = network;
    }

    public static Instinct shipped() {
        return SHIPPED;
    }

    /** For each offered move, the probability that it is the one to play. Mates share all of it. */
    public List<Double> probabilities(Position position, List<Move> offered) {
        double[] scores = new double[offered.size()];
        Arrays.setAll(scores, i -> mates(position, offered.get(i)) ? 0 : Double.NEGATIVE_INFINITY);
        if (Arrays.stream(scores).noneMatch(Double::isFinite)) {
            Arrays.setAll(scores, i -> network.outputs(Features.of(position, offered.get(i)))[0]);
        }
        return Arrays.stream(Network.softmax(scores)).boxed().toList();
    }

    /** The moves that tie for the highest probability, in the order offered. */
    public List<Move> candidates(Position position, List<Move> offered) {
        List<Double> probabilities = probabilities(position, offered);
        double top = Collections.max(probabilities);
        return IntStream.range(0, offered.size())
                .filter(i -> probabilities.get(i) == top)
                .mapToObj(offered::get)
                .toList();
    }

    /** The probability that a legal move forces mate within one, two or three moves. For one it is certain. */
    public double mateWithin(Position position, Move move, int moves) {
        if (moves < 1 || moves > OUTPUTS) {
            throw new IllegalArgumentException("instinct judges mates within 1 to 3 moves, not " + moves);
        }
        if (mates(position, move)) {
            return 1;
        }
        if (moves == 1) {
            return 0;
        }
        float[] odds = network.outputs(Features.of(position, move));
        // The two are fitted apart, but a mate within two is one within three.
        return Network.logistic(Math.max(odds[1], odds[moves - 1]));
    }

    /** The same for the position: that of its most promising move. */
    public double mateWithin(Position position, int moves) {
        return position.legalMoves().stream()
                .mapToDouble(move -> mateWithin(position, move, moves))
                .max()
                .orElse(0);
    }

    private static boolean mates(Position position, Move move) {
        return position.play(move).isCheckmate();
    }

    private static Instinct load() {
        String name = "weights-" + VERSION + ".bin";
        try (InputStream in = Objects.requireNonNull(Instinct.class.getResourceAsStream(name), name)) {
            return new Instinct(Network.read(new BufferedInputStream(in)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
