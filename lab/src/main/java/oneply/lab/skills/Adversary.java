package oneply.lab.skills;

import java.util.Arrays;

/** A ridge regression that learns, one pair at a time, which cues point to the true twin. */
final class Adversary {
    private static final double RIDGE = 20;

    private double[] weights = new double[0];

    /** The inverse of the votes' Gram matrix with the ridge on its diagonal. */
    private double[][] inverse = new double[0][];

    /** Above zero if it would order the pair rightly. A cue votes 1 if the true twin has more of it, and -1 if less. */
    double margin(byte[] votes) {
        return dot(weights, votes);
    }

    /** One step of recursive least squares, towards a margin of 1. */
    void learn(byte[] votes) {
        if (weights.length == 0) {
            weights = new double[votes.length];
            inverse = new double[votes.length][votes.length];
            for (int i = 0; i < votes.length; i++) {
                inverse[i][i] = 1 / RIDGE;
            }
        }
        double[] gain = new double[votes.length];
        Arrays.setAll(gain, i -> dot(inverse[i], votes));
        double scale = 1 / (1 + dot(gain, votes));
        double error = 1 - margin(votes);
        for (int i = 0; i < gain.length; i++) {
            weights[i] += scale * gain[i] * error;
            for (int j = 0; j < gain.length; j++) {
                inverse[i][j] -= scale * gain[i] * gain[j];
            }
        }
    }

    private static double dot(double[] row, byte[] votes) {
        double sum = 0;
        for (int i = 0; i < row.length; i++) {
            sum += row[i] * votes[i];
        }
        return sum;
    }
}
