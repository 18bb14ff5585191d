package oneply.app.cli.runs;

import java.io.IOException;
import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.OutputFile;
import oneply.app.cli.Terminal;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Write a run out: its whole journal, a table, its games, a report or its answers.",
        footerHeading = "%nExample:%n",
        footer = "  oneply runs export last --format md --out report.md")
final class ExportCommand extends OneRunCommand {
    @Option(names = "--format", paramLabel = "F", description = "jsonl (default), csv, pgn, md, html or answers.")
    private ExportFormat format = ExportFormat.JSONL;

    @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of to standard output.")
    private @Nullable Path out;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws IOException {
        RunView<?, ?> run = lab.runs().show(id);
        run.requireFormat(format);
        if (out == null) {
            lab.publisher().export(run, format, terminal.out());
            terminal.requireWritten();
        } else {
            OutputFile.write(out, writer -> lab.publisher().export(run, format, writer));
            terminal.note("Wrote " + out);
        }
        return ExitStatus.DONE;
    }
}
