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
 * the guess of two small fitted networks, one taught mates and one ordinary play. Safe to share between threads.
 */
public final class Instinct {
    /** Names the weights, with the features that they were fitted on. New ones change results, so they need a new one. */
    public static final int VERSION = 2;

    /** The score for the choice, then the log-odds of mate within two and within three moves. */
    static final int OUTPUTS = 3;

    /** Added to the log-odds of a mate. Less would lose mates, and so make the benchmark's rival easier to beat. */
    private static final double TRUST = 6;

    private static final Instinct SHIPPED = new Instinct(load("mates"), load("play"));

    private final Network mates;
    private final Network play;

    Instinct(Network mates, Network play) {
        this.mates = mates;
        this.play = play;
    }

    public static Instinct shipped() {
        return SHIPPED;
    }

    /** For each offered move, the probability that it is the one to play. Mates share all of it. */
    public List<Double> probabilities(Position position, List<Move> offered) {
        double[] scores = new double[offered.size()];
        Arrays.setAll(scores, i -> isMate(position, offered.get(i)) ? 0 : Double.NEGATIVE_INFINITY);
        boolean seen = Arrays.stream(scores).anyMatch(Double::isFinite);
        return Arrays.stream(seen ? Network.softmax(scores) : guess(position, offered))
                .boxed()
                .toList();
    }

    /** The more some move looks like the start of a mate, the more the mate network's choice counts. */
    private double[] guess(Position position, List<Move> offered) {
        double[] forMate = new double[offered.size()];
        double[] forPlay = new double[offered.size()];
        double odds = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < offered.size(); i++) {
            float[] outputs = mates.outputs(MateFacts.of(position, offered.get(i)));
            forMate[i] = outputs[0];
            odds = Math.max(odds, Math.max(outputs[1], outputs[2]));
            forPlay[i] = play.outputs(PlayFacts.of(position, offered.get(i)))[0];
        }
        double trust = Network.logistic(odds + TRUST);
        double[] mating = Network.softmax(forMate);
        double[] shares = Network.softmax(forPlay);
        Arrays.setAll(shares, i -> trust * mating[i] + (1 - trust) * shares[i]);
        return shares;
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
        if (isMate(position, move)) {
            return 1;
        }
        if (moves == 1) {
            return 0;
        }
        float[] odds = mates.outputs(MateFacts.of(position, move));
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

    private static boolean isMate(Position position, Move move) {
        return position.play(move).isCheckmate();
    }

    static Network load(String part) {
        String name = part + ".bin";
        try (InputStream in = Objects.requireNonNull(Instinct.class.getResourceAsStream(name), name)) {
            return Network.read(new BufferedInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
