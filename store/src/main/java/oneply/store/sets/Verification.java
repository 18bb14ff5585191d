package oneply.store.sets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of labelling a stored set again.
 *
 * @param differences the first thousand of {@code differenceCount}
 */
public record Verification(
        String name, boolean verified, int positions, long differenceCount, List<Difference> differences) {
    /**
     * One way in which the set differs.
     *
     * @param line null for a difference in the set as a whole
     */
    public record Difference(@Nullable Long line, String reason) {}
}
