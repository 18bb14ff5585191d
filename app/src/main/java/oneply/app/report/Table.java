package oneply.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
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
        List<String> row = Arrays.asList(cells.clone());
        row.replaceAll(Prose::plain);
        rows.add(row);
        return this;
    }

    public boolean isEmpty() {
        return rows.size() == 1;
    }

    /** Without a final line break, as is {@link #markdown}. */
    public String text() {
        int[] widths = new int[columns];
        for (List<String> row : rows) {
            for (int c = 0; c < columns; c++) {
                widths[c] = Math.max(widths[c], width(row.get(c)));
            }
        }
        StringJoiner text = new StringJoiner("\n");
        for (List<String> row : rows) {
            text.add(padded(row, widths));
        }
        return text.toString();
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

    private String padded(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int c = 0; c < columns; c++) {
            String padding = " ".repeat(widths[c] - width(row.get(c)));
            line.append(numeric.get(c) ? padding : row.get(c));
            line.append(numeric.get(c) ? row.get(c) : padding).append("  ");
        }
        return line.toString().stripTrailing();
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
