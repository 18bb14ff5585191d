package oneply.app.report;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes RFC 4180 rows in which no text can become a spreadsheet formula. Null is an empty cell. */
public final class CsvRows {
    // Some spreadsheets skip leading blanks, and some accept the full-width signs.
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20]");

    private final CSVPrinter printer;

    /** The writer stays the caller's to flush and close. */
    public CsvRows(Writer out, List<String> headers) throws IOException {
        printer = new CSVPrinter(out, CSVFormat.RFC4180);
        printer.printRecord(headers);
    }

    public void write(List<? extends @Nullable Object> cells) throws IOException {
        for (Object cell : cells) {
            printer.print(inert(cell));
        }
        printer.println();
    }

    private static @Nullable Object inert(@Nullable Object cell) {
        if (cell instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell;
    }
}
