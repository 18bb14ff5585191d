package oneply.app.cli.runs;

import java.util.List;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.app.runs.RunView;
import oneply.lab.run.RunRecord;
import oneply.store.Json;

/** The list of runs as the terminal shows it. */
final class RunListText {
    private static final int SUBJECT_WIDTH = 60;

    private RunListText() {}

    static String render(List<RunView<?, ?>> runs) {
        if (runs.isEmpty()) {
            return "There are no runs yet. Start one with: oneply bench --model one-ply";
        }
        Table table = new Table("run", "kind", "status", "calls", "cost", "subject").numeric(3, 4);
        for (RunView<?, ?> run : runs) {
            RunRecord record = run.record();
            // A study's calls are listed with its runs.
            boolean whole = !run.parts().isEmpty();
            table.row(
                    record.id(),
                    record.kind(),
                    Json.label(record.status()),
                    whole ? "" : Numbers.count(record.calls()),
                    whole ? "" : Numbers.dollars(record.costUsd()),
                    Prose.clip(run.subject(), SUBJECT_WIDTH));
        }
        return table.text();
    }
}
