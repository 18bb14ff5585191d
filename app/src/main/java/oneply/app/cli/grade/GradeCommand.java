package oneply.app.cli.grade;

import oneply.app.Laboratory;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.QuestionOptions;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.grade.GradeRequest;
import oneply.app.kinds.grade.GradeRuns;
import picocli.CommandLine.Command;

/** {@code oneply grade}. */
@Command(
        name = "grade",
        description = "Measure how much a model's moves lose in ordinary positions.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply grade --model captures",
            "  oneply grade --model jev --limit 200 --dry-run",
            "  oneply grade --model laya --set games --depth 10"
        })
public final class GradeCommand extends RunCommand<GradeRequest> {
    GradeCommand() {
        super(GradeRuns.class, GradeRequest.class);
    }

    @Override
    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.ALL;
    }

    @Override
    protected void prepare(Laboratory lab, GradeRequest request, Terminal terminal) throws InterruptedException {
        try (ProgressMeter progress =
                terminal.progress("Scoring", "The scores so far are kept. Run the same command to go on.")) {
            lab.kind(GradeRuns.class).score(request, progress);
        }
    }
}
