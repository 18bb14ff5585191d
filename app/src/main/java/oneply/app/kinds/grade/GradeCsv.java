package oneply.app.kinds.grade;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import oneply.app.report.CsvRows;
import oneply.app.runs.RunView;
import oneply.lab.grade.GradeRow;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPosition;
import oneply.lab.grade.MoveMark;
import oneply.lab.grade.Rivals;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** A run of grading as a row for each answered position. */
final class GradeCsv {
    private static final List<String> HEADERS =
            List.of(("model set id fen legal_moves offered move san confidence refusal"
                            + " win_loss cp_loss mark best best_san best_win_percent expected_loss tau cap_loss random_loss"
                            + " captures_loss instinct_loss depth_1_loss engine depth")
                    .split(" "));

    private GradeCsv() {}

    static void write(RunView<GradeSettings, GradeSummary> run, Writer out) throws IOException {
        GradeSettings settings = run.settings();
        CsvRows.Source source = run.csvSource(settings.declaration(), settings.format());
        CsvRows rows = new CsvRows(out, HEADERS);
        for (GradedPosition position : GradedPosition.all(run.events())) {
            GradeRow row = GradeRow.of(position, settings.declaration());
            GradeRow.GradedMove chosen = row.chosen();
            MoveMark mark = row.mark();
            OptionalDouble tau = position.tau();
            List<@Nullable Object> cells = new ArrayList<>();
            Collections.addAll(
                    cells,
                    settings.model(),
                    row.set(),
                    row.id(),
                    row.fen(),
                    row.legalMoves(),
                    row.options().size());
            Collections.addAll(
                    cells,
                    chosen == null ? null : chosen.uci(),
                    chosen == null ? null : chosen.san(),
                    row.confidence(),
                    row.refusal());
            Collections.addAll(cells, row.winLoss(), row.cpLoss(), mark == null ? null : Json.label(mark));
            Collections.addAll(
                    cells, row.best().uci(), row.best().san(), row.best().winPercent());
            Collections.addAll(
                    cells, position.expectedLoss(), tau.isPresent() ? tau.getAsDouble() : null, position.capLoss());
            Rivals.NAMES.forEach(rival -> cells.add(position.pick(rival).winLoss()));
            Collections.addAll(
                    cells, settings.scorer().build(), settings.scorer().depth());
            rows.write(cells, source);
        }
    }
}
