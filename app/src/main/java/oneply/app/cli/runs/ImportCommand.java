package oneply.app.cli.runs;

import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.publish.RunFiles;
import oneply.app.report.Prose;
import oneply.app.runs.RunView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Verify a run that was exported as jsonl, and add it if it is not here yet.",
        footerHeading = "%nExample:%n",
        footer = "  oneply runs import run.jsonl")
final class ImportCommand extends LabCommand {
    @Parameters(paramLabel = "FILE", description = "What `oneply runs export` wrote.")
    private Path file;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunFiles.Imported imported = lab.runFiles().importRun(file);
        RunView<?, ?> run = imported.run();
        String outcome = imported.added()
                ? "Verified and imported run " + run.id() + ", " + run.subject() + "."
                : "Run " + run.id() + " is here already. Nothing was changed.";
        if (terminal.json()) {
            terminal.note(Prose.plain(outcome));
        }
        terminal.result(run, () -> Prose.wrap("", outcome));
        if (imported.added()) {
            imported.notes().forEach(note -> terminal.note(Prose.wrap("Note: ", note)));
        }
        return ExitStatus.DONE;
    }
}
