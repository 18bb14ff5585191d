package oneply.app.kinds.quiz;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import oneply.app.report.CsvRows;
import oneply.lab.task.Marked;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.Response;
import oneply.lab.task.Responses;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** A quiz as a row for each answer. */
final class QuizCsv {
    private static final List<String> HEADERS = List.of(
            "model id group twin question type expected choice correct confidence on_expected refusal probabilities"
                    .split(" "));

    private QuizCsv() {}

    static void write(QuizSettings settings, Responses responses, CsvRows.Source source, Writer out)
            throws IOException {
        CsvRows rows = new CsvRows(out, HEADERS);
        for (Response response : responses.answered()) {
            QuizRow row = QuizRow.of(response);
            List<Marked> marked = response.marked();
            for (int i = 0; i < marked.size(); i++) {
                QuizRow.RowAnswer answer = row.answers().get(i);
                ObjectNode probabilities = Json.MAPPER.createObjectNode();
                answer.options().forEach(option -> probabilities.put(option.key(), option.probability()));
                List<String> expected = answer.options().stream()
                        .filter(QuizRow.RowOption::expected)
                        .map(QuizRow.RowOption::key)
                        .toList();
                rows.write(
                        Arrays.<@Nullable Object>asList(
                                settings.model(),
                                row.id(),
                                row.group(),
                                row.twin(),
                                answer.question(),
                                answer.type(),
                                expected.size() == 1
                                        ? expected.get(0)
                                        : Json.MAPPER.valueToTree(expected).toString(),
                                answer.choice(),
                                marked.get(i).correct() ? 1 : 0,
                                answer.confidence(),
                                marked.get(i).onExpected(),
                                answer.refusal(),
                                answer.choice() == null ? null : probabilities.toString()),
                        source);
            }
        }
    }
}
