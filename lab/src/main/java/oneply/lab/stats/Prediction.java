package oneply.lab.stats;

/** A probability or other score given to an event, and whether the event happened. */
public record Prediction(double score, boolean happened) {

    /** The squared error of the probability, whose mean is the binary Brier score. */
    public double squaredError() {
        double error = happened ? 1 - score : score;
        return error * error;
    }

    /** The probability that was given to what really happened. */
    public double onOutcome() {
        return happened ? score : 1 - score;
    }
}
