package oneply.store.sets.formats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import oneply.rules.ChessInputException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Splits one row of a table. Rows are parsed one by one, so that a stray quote spoils only its own. */
final class Cells {
    static final List<Character> SEPARATORS = List.of(',', '\t', ';', '|');
    /** Loose on purpose: a damaged FEN should be recognised as one, and then be refused with its own fault. */
    static final Pattern BOARD = Pattern.compile("(?:[pnbrqkPNBRQK1-8]{1,12}/){5,9}\\w{1,12}");

    private Cells() {}

    static List<String> split(String row, char separator) {
        if (row.indexOf('"') < 0) {
            List<String> cells = new ArrayList<>();
            for (int start = 0; start <= row.length(); ) {
                int found = row.indexOf(separator, start);
                int end = found < 0 ? row.length() : found;
                cells.add(unquoted(row.substring(start, end)));
                start = end + 1;
            }
            return cells;
        }
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(row, format)) {
            return parser.stream()
                    .limit(1)
                    .flatMap(cells -> cells.stream().map(Cells::unquoted))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new ChessInputException("a quoted cell is never closed");
        }
    }

    /** Empty where {@link #split} would refuse. */
    static List<String> splitIfPossible(String row, char separator) {
        try {
            return split(row, separator);
        } catch (ChessInputException e) {
            return List.of();
        }
    }

    /** Drops the padding, single quotes and {@code ="..."} with which spreadsheets keep a cell as text. */
    private static String unquoted(String cell) {
        String text = cell.strip();
        if (text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"")) {
            return text.substring(2, text.length() - 1);
        }
        if (text.length() > 1 && text.startsWith("'")) {
            return text.substring(1, text.length() - (text.endsWith("'") ? 1 : 0));
        }
        return text;
    }
}
