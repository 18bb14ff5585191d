package oneply.store.sets.formats;

import java.util.function.Supplier;
import oneply.store.sets.InOrder;
import oneply.store.sets.formats.Lines.Line;
import org.jspecify.annotations.Nullable;

/** The rows of a table. A header may come again further down, as in files joined end to end, and then takes over. */
final class TableRows implements InOrder.Tasks<Row> {
    private final Lines lines;
    private final long headerLine;
    private Columns columns;

    /** @param headerLine what stands above it is a title; 0 if there is no header */
    TableRows(Lines lines, Columns columns, long headerLine) {
        this.lines = lines;
        this.columns = columns;
        this.headerLine = headerLine;
    }

    @Override
    public @Nullable Supplier<Row> next() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (line.number() <= headerLine) {
                continue;
            }
            Columns header =
                    line.text().indexOf('/') < 0 ? Columns.ofHeader(line.text()).orElse(null) : null;
            if (header == null) {
                Line row = withContinuations(line);
                Columns layout = columns;
                return row.parsedBy(() -> TableRow.parse(row, layout));
            }
            columns = header;
        }
        return null;
    }

    /** A quoted cell may span lines, but an unclosed quote must not swallow the next position. */
    private Line withContinuations(Line first) {
        String text = first.text();
        while (text.length() <= Lines.MAX_ROW_LENGTH
                && text.indexOf('"') >= 0
                && Cells.splitIfPossible(text, columns.separator()).isEmpty()) {
            Line next = lines.peek();
            if (next == null
                    || (Cells.BOARD.matcher(text).find()
                            && Cells.BOARD.matcher(next.text()).find())) {
                break;
            }
            lines.next();
            text = text + " " + next.text();
        }
        return new Line(first.number(), text);
    }
}
