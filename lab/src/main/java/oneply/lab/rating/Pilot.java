package oneply.lab.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import oneply.lab.stats.Bisection;
import oneply.lab.stats.Elo;

/** Chooses the reference from a few pairs that are never counted. A poor choice costs games, not validity. */
public final class Pilot {
    public static final int PAIRS = 6;
    private static final double BEYOND_ANY_RATING = 10_000;

    private final List<Rung> rungs;
    private final double start;
    private final List<Pair> played = new ArrayList<>();

    /** One pilot pair, scored from 0 to 1. */
    public record Pair(Rung opponent, double score) {}

    Pilot(List<Rung> rungs, double start) {
        this.rungs = rungs;
        this.start = start;
    }

    /** The rung nearest to the strength that the pairs so far suggest. */
    Rung rung() {
        double strength = Bisection.lastPassing(-BEYOND_ANY_RATING, BEYOND_ANY_RATING, guess -> surplus(guess) >= 0);
        return rungs.stream()
                .min(Comparator.comparingDouble(rung -> Math.abs(labelOf(rung) - strength)))
                .orElseThrow();
    }

    void add(double score) {
        played.add(new Pair(rung(), score));
    }

    List<Pair> played() {
        return List.copyOf(played);
    }

    static double labelOf(Rung rung) {
        return Objects.requireNonNull(rung.label(), "a ladder's rung has a label");
    }

    /** Points scored beyond what this strength predicts. One imagined drawn pair keeps the solution finite. */
    private double surplus(double strength) {
        double surplus = 0.5 - Elo.expectedScore(strength - start);
        for (Pair pair : played) {
            surplus += pair.score() - Elo.expectedScore(strength - labelOf(pair.opponent()));
        }
        return surplus;
    }
}
