package oneply.store.sets.importing;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import oneply.store.sets.Manifest;
import oneply.store.sets.formats.PositionFile;

/**
 * What became of each row. {@code rows = imported + skippedCount + duplicates + leftOut}, and {@code imported = agreed
 * + disagreed + notCheckable + unpublished}.
 *
 * @param skipped the first {@value #MAX_LISTED} of {@code skippedCount}
 * @param warnings unreadable cells in imported rows: the first {@value #MAX_LISTED} of {@code warningCount}
 * @param duplicates rows whose position, clocks aside, came earlier in the file
 * @param leftOut sound rows that were not hard, or whose group was full, when that was asked for
 * @param disagreements the first {@value #MAX_LISTED} of {@code disagreed}
 * @param unpublished positions that came with no solution
 * @param stoppedEarly whether a limit ended the reading
 */
public record ImportReport(
        String name,
        PositionFile.Format format,
        int horizon,
        long rows,
        int imported,
        Map<String, Manifest.GroupSize> groups,
        List<Skip> skipped,
        long skippedCount,
        List<Warning> warnings,
        long warningCount,
        long duplicates,
        long leftOut,
        long agreed,
        long disagreed,
        List<Disagreement> disagreements,
        NotCheckable notCheckable,
        long unpublished,
        boolean stoppedEarly,
        String source,
        String licence,
        String note,
        String sha256) {
    public static final int MAX_LISTED = 100_000;

    public record Skip(long line, String reason) {}

    public record Warning(long line, String reason) {}

    public record Disagreement(long line, String id, String fen, String reason) {}

    /**
     * Published solutions that the search can neither confirm nor refute. They never count as agreed.
     *
     * @param formerSpelling the same as {@code not_a_mate}
     */
    public record NotCheckable(
            long beyondHorizon,
            @JsonProperty("not_a_mate") long notAMate,
            @JsonProperty("not_amate") long formerSpelling) {
        public NotCheckable(long beyondHorizon, long notAMate) {
            this(beyondHorizon, notAMate, notAMate);
        }
    }
}
