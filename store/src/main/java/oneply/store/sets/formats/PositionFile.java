package oneply.store.sets.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import oneply.lab.fault.BadInputException;
import oneply.store.files.TextFile;
import oneply.store.sets.InOrder;
import oneply.store.sets.formats.Lines.Line;

/**
 * A file whose format was recognised from its first lines, whatever its name.
 *
 * @param fromLichess whether it has the layout and the links of the Lichess puzzle database
 * @param rows a task for each row, to be run on any thread
 */
public record PositionFile(Format format, boolean fromLichess, InOrder.Tasks<Row> rows) {
    public enum Format {
        LICHESS_CSV,
        TABLE,
        EPD,
        PGN,
        JSON_LINES,
        JSON
    }

    private static final int SAMPLE_CHARACTERS = 1 << 15;
    private static final int SAMPLE_ROWS = 40;
    private static final Pattern PGN = Pattern.compile(
            "[\\s\ufffd]*(\\[\\s*\\w+\\s*[\"\ufffd]|1\\s*\\.[\\s\ufffd]*N?[a-h][34](?![^\\s\ufffd]*/))");
    private static final Pattern JSON = Pattern.compile("\\s*(\\{\\s*\"[^\"]*\"\\s*:|\\[\\s*[{\"])");

    /** Looks at the start of the text, and leaves it unread. */
    public static PositionFile recognise(TextFile text, int horizon, PgnChoice ofGames) {
        List<Line> sample = sample(text);
        Lines lines = new Lines(text);
        boolean links =
                sample.stream().anyMatch(line -> line.text().replace("\\/", "/").contains("lichess.org/"));
        for (int at = 0; at < sample.size(); at++) {
            Line line = sample.get(at);
            String next = at + 1 < sample.size() ? sample.get(at + 1).text() : "";
            if (PGN.matcher(line.text()).lookingAt()) {
                return new PositionFile(Format.PGN, false, new PgnRows(text, horizon, ofGames));
            }
            if (JSON.matcher(line.text() + next).lookingAt()) {
                boolean lichess =
                        links && sample.stream().anyMatch(each -> each.text().contains("\"PuzzleId\""));
                return isRowALine(line, next)
                        ? new PositionFile(Format.JSON_LINES, lichess, each(lines, JsonRow::parse))
                        : new PositionFile(Format.JSON, lichess, new JsonDocument(text, line.number()));
            }
            Optional<Columns> header = Columns.ofHeader(line.text());
            if (header.isPresent()) {
                return table(lines, header.get(), line.number(), links);
            }
            if (Cells.BOARD.matcher(line.text()).find()) {
                return Columns.ofRows(withPositions(sample))
                        .map(columns -> table(lines, columns, 0, links))
                        .orElseGet(() -> new PositionFile(Format.EPD, false, each(lines, PositionFile::epd)));
            }
        }
        throw new BadInputException(
                text.name() + (sample.isEmpty() ? " is empty." : " has no position in its first lines.")
                        + " Give Lichess puzzle CSV, a table with a FEN column, EPD, one FEN on each line, JSON, or PGN.");
    }

    /** The second line decides if the first is a damaged row. */
    private static boolean isRowALine(Line first, String second) {
        String text = first.text().strip();
        return JsonRow.tree(first)
                        .map(JsonRow::unwrapped)
                        .filter(JsonRow::isRow)
                        .isPresent()
                || (text.startsWith("{")
                        && !text.endsWith("[")
                        && second.stripLeading().startsWith("{"));
    }

    private static PositionFile table(Lines lines, Columns columns, long headerLine, boolean links) {
        boolean puzzles = columns.moves() != Columns.ABSENT && columns.fen() != Columns.ABSENT;
        return new PositionFile(
                puzzles ? Format.LICHESS_CSV : Format.TABLE,
                puzzles && links,
                new TableRows(lines, columns, headerLine));
    }

    private static Row epd(Line line) {
        Epd epd = Epd.parse(line.text());
        return new Row.Usable(line.number(), epd.id(), epd.position(), epd.claim(), null);
    }

    private static InOrder.Tasks<Row> each(Lines lines, Function<Line, Row> parser) {
        return () -> {
            Line line = lines.next();
            return line == null ? null : line.parsedBy(() -> parser.apply(line));
        };
    }

    private static List<String> withPositions(List<Line> sample) {
        return sample.stream()
                .map(Line::text)
                .filter(text -> Cells.BOARD.matcher(text).find())
                .limit(SAMPLE_ROWS)
                .toList();
    }

    private static List<Line> sample(TextFile text) {
        char[] head = new char[SAMPLE_CHARACTERS];
        int length = 0;
        try {
            text.mark(head.length + 1);
            for (int count = 0; count >= 0 && length < head.length; length += Math.max(count, 0)) {
                count = text.read(head, length, head.length - length);
            }
            text.reset();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Lines lines = new Lines(new BufferedReader(new StringReader(new String(head, 0, length))));
        List<Line> sample = new ArrayList<>();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            sample.add(line);
        }
        return sample;
    }
}
