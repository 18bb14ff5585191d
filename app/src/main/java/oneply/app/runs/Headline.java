package oneply.app.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's result so far, as a list shows it. Visitors read it.
 *
 * @param text one line
 * @param caveats warnings to show with it
 * @param total of the units that {@code done} counts; null where the end is not known in advance
 */
public record Headline(
        String text,
        List<String> caveats,
        long done,
        @Nullable Integer total) {}
