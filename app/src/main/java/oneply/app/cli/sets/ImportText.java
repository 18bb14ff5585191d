package oneply.app.cli.sets;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import oneply.store.sets.importing.ImportReport;

/** An import's report as the terminal shows it. */
final class ImportText {
    private static final int SHOWN = 10;

    private final List<String> lines = new ArrayList<>();

    private ImportText() {}

    static String render(ImportReport report) {
        ImportText text = new ImportText();
        text.addRows(report);
        text.addSolutions(report);
        text.lines.add("");
        text.lines.add("Source: " + report.source() + ". Licence: " + report.licence() + ".");
        if (!report.note().isEmpty()) {
            text.lines.add(report.note());
        }
        text.lines.add("SHA-256: " + report.sha256());
        return String.join("\n", text.lines);
    }

    private void addRows(ImportReport report) {
        lines.add(
                "Set " + report.name() + ", horizon " + report.horizon() + ": " + SetListText.groups(report.groups()));
        lines.add("");
        lines.add(String.format(
                Locale.ROOT, "Rows read%s: %,d", report.stoppedEarly() ? " before the limit" : "", report.rows()));
        count(report.imported(), "imported");
        countIfAny(report.duplicates(), "repeated an earlier position");
        countIfAny(report.leftOut(), "left out by --hard or --per-group");
        count(report.skippedCount(), "skipped");
        list(
                report.skipped().stream().map(skip -> "line " + skip.line() + ": " + skip.reason()),
                report.skippedCount());
        countIfAny(report.warningCount(), "unreadable cells in imported rows");
        list(
                report.warnings().stream().map(warning -> "line " + warning.line() + ": " + warning.reason()),
                report.warningCount());
    }

    private void addSolutions(ImportReport report) {
        if (report.unpublished() == report.imported()) {
            lines.add("The file gives no solutions to hold against the search.");
            return;
        }
        lines.add("Published solutions against the search, which decides:");
        count(report.agreed(), "agreed");
        count(report.disagreed(), "disagreed");
        list(
                report.disagreements().stream()
                        .map(row -> "line " + row.line() + " (" + row.id() + "): " + row.reason()),
                report.disagreed());
        countIfAny(report.notCheckable().beyondHorizon(), "not checkable: the published mate is beyond the horizon");
        countIfAny(report.notCheckable().notAMate(), "not checkable: the solution is not a mate by the side to move");
        countIfAny(report.unpublished(), "came with no solution");
    }

    private void count(long count, String what) {
        lines.add(String.format(Locale.ROOT, "%,9d %s", count, what));
    }

    private void countIfAny(long count, String what) {
        if (count > 0) {
            count(count, what);
        }
    }

    private void list(Stream<String> items, long total) {
        String indent = " ".repeat(12);
        items.limit(SHOWN).forEach(item -> lines.add(indent + item));
        if (total > SHOWN) {
            lines.add(indent + String.format(Locale.ROOT, "and %,d more; --json lists them", total - SHOWN));
        }
    }
}
