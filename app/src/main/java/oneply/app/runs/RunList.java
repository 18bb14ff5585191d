package oneply.app.runs;

import java.util.List;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.lab.run.RunRecord;
import oneply.store.Json;

/** The list of runs as a table. The journal keeps each row as a line, so that listing parses no JSON. */
final class RunList {
    private static final int SUBJECT_WIDTH = 60;

    private RunList() {}

    static String line(RunView<?, ?> run) {
        RunRecord record = run.record();
        // A study's calls are listed with its runs.
        boolean whole = !run.parts().isEmpty();
        return String.join(
                "\t",
                record.id(),
                record.kind(),
                Json.label(record.status()),
                whole ? "" : Numbers.count(record.calls()),
                whole ? "" : Numbers.dollars(record.costUsd()),
                Prose.plain(Prose.clip(run.subject(), SUBJECT_WIDTH)));
    }

    static Table table(List<String> lines) {
        Table table = new Table("run", "kind", "status", "calls", "cost", "subject").numeric(3, 4);
        for (String line : lines) {
            table.row(line.split("\t", -1));
        }
        return table;
    }
}
