package oneply.models.local;

import java.util.List;
import oneply.inference.VectorResult;

/**
 * How a local model compares with the answers published for it.
 *
 * @param summary the verdict in a sentence or two
 * @param vectors empty if none ran
 */
public record Verification(Verdict verdict, String summary, List<VectorResult> vectors) {
    /** Results carry a caveat unless this is {@link #VERIFIED}. */
    public enum Verdict {
        VERIFIED,
        MISMATCH,
        /** The vectors have not run on these files with this version of oneply. */
        UNCHECKED,
        /** A checkpoint of the user's own, for which nobody has published any. */
        NO_VECTORS
    }
}
