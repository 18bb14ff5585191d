package oneply.lab.rank;

/**
 * What a ranking is by.
 *
 * @param title such as "Mates found"
 * @param meaning a sentence for a reader who has not met it
 * @param units what {@code n} counts, such as "mate positions"
 */
public record Measure(String title, String meaning, String units, Scale scale) {
    /** The range of a score, and which end is good. */
    public enum Scale {
        /** From 0 to 1, and higher is better. */
        SHARE,
        /** Points from 0 to 100, and lower is better. */
        LOSS
    }

    /** A score turned so that higher is better. */
    public double merit(double score) {
        return scale == Scale.SHARE ? score : -score;
    }
}
