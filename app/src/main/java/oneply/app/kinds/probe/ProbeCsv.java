package oneply.app.kinds.probe;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import oneply.app.report.CsvRows;
import oneply.lab.probe.ArmScore;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.probe.ProbeSummary;
import org.jspecify.annotations.Nullable;

/** A probe as a row for each arm. */
final class ProbeCsv {
    private static final List<String> HEADERS = List.of(("model arm question cannot_differ n same_move same_move_low"
                    + " same_move_high by_lot refused shift shift_low shift_high p sensitive accuracy_n"
                    + " accuracy_change accuracy_change_low accuracy_change_high accuracy_p")
            .split(" "));

    private ProbeCsv() {}

    static void write(ProbeSettings settings, ProbeSummary summary, CsvRows.Source source, Writer out)
            throws IOException {
        CsvRows rows = new CsvRows(out, HEADERS);
        for (Map.Entry<String, ArmScore> entry : summary.probes().entrySet()) {
            ArmScore arm = entry.getValue();
            @Nullable
            Object[] cells = {
                settings.model(),
                entry.getKey(),
                arm.question(),
                arm.cannotDiffer(),
                arm.n(),
                arm.sameMove(),
                arm.sameMoveLow(),
                arm.sameMoveHigh(),
                arm.byLot(),
                arm.refused(),
                arm.shift().value(),
                arm.shift().low(),
                arm.shift().high(),
                arm.p(),
                arm.sensitive() ? 1 : 0,
                arm.accuracyChange().n(),
                arm.accuracyChange().value(),
                arm.accuracyChange().low(),
                arm.accuracyChange().high(),
                arm.accuracyP()
            };
            rows.write(Arrays.asList(cells), source);
        }
    }
}
