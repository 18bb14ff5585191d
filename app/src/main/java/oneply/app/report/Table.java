package oneply.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of plain text, laid out for a terminal or as Markdown. Columns are left-aligned unless marked as numeric. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet numeric = new BitSet();
    private final int columns;

    public Table(String... headers) {
        columns = headers.length;
        row(headers);
    }

    /** Aligns these columns, counted from 0, to the right. */
    public Table numeric(int... indexes) {
        Arrays.stream(indexes).forEach(numeric::set);
        return this;
    }

    /** Aligns this column and all after it to the right. */
    public Table numericFrom(int index) {
        numeric.set(index, columns);
        return this;
    }

    public Table row(String... cells) {
        if (cells.length != columns) {
            throw new IllegalArgumentException(cells.length + " cells for " + columns + " columns");
        }
        rows.add(Arrays.stream(cells).map(Prose::plain).toList());
        return this;
    }

    public boolean isEmpty() {
        return rows.size() == 1;
    }

    /** Without a final line break, as is {@link #markdown}. */
    public String text() {
        return padded(rows).stream()
                .map(row -> String.join("  ", row).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    public String markdown() {
        List<List<String>> escaped = new ArrayList<>();
        rows.forEach(row -> escaped.add(row.stream().map(Prose::markdown).toList()));
        escaped.add(
                1,
                IntStream.range(0, columns)
                        .mapToObj(c -> numeric.get(c) ? "--:" : "---")
                        .toList());
        return escaped.stream()
                .map(row -> "| " + String.join(" | ", row) + " |")
                .collect(Collectors.joining("\n"));
    }

    private List<List<String>> padded(List<List<String>> cells) {
        int[] widths = new int[columns];
        cells.forEach(row -> Arrays.setAll(widths, c -> Math.max(widths[c], width(row.get(c)))));
        return cells.stream()
                .map(row -> IntStream.range(0, columns)
                        .mapToObj(c -> {
                            String padding = " ".repeat(widths[c] - width(row.get(c)));
                            return numeric.get(c) ? padding + row.get(c) : row.get(c) + padding;
                        })
                        .toList())
                .toList();
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
