package oneply.app.cli.findings;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.findings.Regression;
import oneply.app.report.Prose;
import oneply.lab.fault.BadInputException;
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
        footer = {
            "  oneply compare RUN last",
            "  oneply compare RUN RUN RUN --out comparison.md",
            "  oneply compare baseline.jsonl last --fail-if-worse"
        })
public final class CompareCommand extends LabCommand {
    @Parameters(
            arity = "2..*",
            paramLabel = "RUN",
            description =
                    "Runs of one kind, or files that they were exported to as jsonl; a difference is earlier less later.")
    private List<String> runs;

    @Mixin
    private ReportOptions report;

    @Option(
            names = "--disagreements",
            paramLabel = "K",
            description = "Boards for each pair of benchmarks in the Markdown report. Default: ${DEFAULT-VALUE}.")
    int disagreements = 10;

    @Option(
            names = "--fail-if-worse",
            description =
                    "Of two runs, OLD and NEW: exit 1 if NEW is significantly worse, is not finished, or lacks some of OLD's questions.")
    private boolean failIfWorse;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        if (failIfWorse && runs.size() != 2) {
            throw new BadInputException("--fail-if-worse takes two runs: the old one, then the new one");
        }
        return lab.runFiles().compare(runs, (finding, later) -> {
            report.show(terminal, finding, disagreements);
            if (!failIfWorse) {
                return ExitStatus.DONE;
            }
            Regression regression = Regression.of(finding, later);
            terminal.note(Prose.wrap("", regression.text()));
            return regression.fails() ? ExitStatus.FAILED : ExitStatus.DONE;
        });
    }
}
