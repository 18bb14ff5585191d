package oneply.app.report;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.prompt.StateFormat;
import oneply.store.Json;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes RFC 4180 rows in which no text can become a spreadsheet formula. Null is an empty cell. */
public final class CsvRows {
    // Some spreadsheets skip leading blanks, and some accept the full-width signs.
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20]");

    private static final List<String> SOURCE_HEADERS = List.of("run", "model", "format", "label", "prompt", "recorded");

    private final CSVPrinter printer;
    private final int[] appended;

    /** Where a row comes from. The model and the format are null where none took part. */
    public record Source(
            String run,
            @Nullable String label,
            @Nullable ModelDeclaration model,
            @Nullable StateFormat format) {
        private List<@Nullable Object> cells() {
            Prompt prompt = model == null ? null : model.prompt();
            return Arrays.asList(
                    run,
                    model == null ? null : model.name(),
                    format == null ? null : Json.label(format),
                    label,
                    prompt == null ? null : prompt.title(),
                    model != null && model.kind() == ModelDeclaration.Kind.RECORDED ? 1 : 0);
        }
    }

    /** The columns of a {@link Source} follow the headers, unless they are among them. The caller flushes and closes. */
    public CsvRows(Writer out, List<String> headers) throws IOException {
        printer = new CSVPrinter(out, CSVFormat.RFC4180);
        appended = IntStream.range(0, SOURCE_HEADERS.size())
                .filter(i -> !headers.contains(SOURCE_HEADERS.get(i)))
                .toArray();
        printer.printRecord(
                Stream.concat(headers.stream(), Arrays.stream(appended).mapToObj(SOURCE_HEADERS::get))
                        .toList());
    }

    public void write(List<? extends @Nullable Object> cells, Source source) throws IOException {
        for (Object cell : cells) {
            printer.print(inert(cell));
        }
        List<@Nullable Object> last = source.cells();
        for (int column : appended) {
            printer.print(inert(last.get(column)));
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
