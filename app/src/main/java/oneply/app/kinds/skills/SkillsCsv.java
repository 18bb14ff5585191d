package oneply.app.kinds.skills;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import oneply.app.report.CsvRows;
import oneply.lab.skills.AnsweredPair;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.task.Responses;
import org.jspecify.annotations.Nullable;

/** A run of skills as a row for each answered pair. */
final class SkillsCsv {
    private static final List<String> HEADERS = List.of(("model twin skill statement move ordered true_id true_fen"
                    + " true_shifted true_probability false_id false_fen false_shifted false_probability")
            .split(" "));

    private SkillsCsv() {}

    static void write(SkillsSettings settings, Responses responses, CsvRows.Source source, Writer out)
            throws IOException {
        CsvRows rows = new CsvRows(out, HEADERS);
        for (AnsweredPair pair :
                AnsweredPair.asRead(responses, settings.declaration().prompt())) {
            List<@Nullable Object> cells = new ArrayList<>();
            Collections.addAll(
                    cells, settings.model(), pair.twin(), pair.skill(), pair.statement(), pair.move(), pair.ordered());
            for (AnsweredPair.Side side : List.of(pair.yes(), pair.no())) {
                Collections.addAll(cells, side.id(), side.fen(), side.shifted(), side.probability());
            }
            rows.write(cells, source);
        }
    }
}
