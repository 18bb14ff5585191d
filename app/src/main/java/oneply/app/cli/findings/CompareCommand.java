package oneply.app.cli.findings;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code oneply compare}. */
@Command(
        name = "compare",
        description = "Compare benchmarks, skills or quizzes, paired on the same questions.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply compare RUN last", "  oneply compare RUN RUN RUN --out comparison.md"})
public final class CompareCommand extends LabCommand {
    @Parameters(
            arity = "2..*",
            paramLabel = "RUN",
            description = "Runs of one kind; a difference is earlier less later.")
    private List<String> runs;

    @Mixin
    private ReportOptions report;

    @Option(
            names = "--disagreements",
            paramLabel = "K",
            description = "Boards for each pair of benchmarks in the Markdown report. Default: ${DEFAULT-VALUE}.")
    int disagreements = 10;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        report.show(terminal, lab.findings().compare(runs), disagreements);
        return ExitStatus.DONE;
    }
}
