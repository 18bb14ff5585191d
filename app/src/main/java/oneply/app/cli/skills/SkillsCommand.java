package oneply.app.cli.skills;

import oneply.app.Laboratory;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.QuestionOptions;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.skills.SkillRuns;
import oneply.app.kinds.skills.SkillsRequest;
import picocli.CommandLine.Command;

/** {@code oneply skills}. */
@Command(
        name = "skills",
        description = "Find where judgment stops, from reading the board to mate in three.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply skills --model one-ply",
            "  oneply skills --model jev --limit 50 --dry-run",
            "  oneply skills --model laya --skill mate2 --set puzzles"
        })
public final class SkillsCommand extends RunCommand<SkillsRequest> {
    SkillsCommand() {
        super(SkillRuns.class, SkillsRequest.class);
    }

    @Override
    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.ALL;
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        lab.kind(SkillRuns.class).freshTwins().showProgress(making -> {
            terminal.note("Making twins. Those of mate3 can take minutes.");
            try (ProgressMeter progress = terminal.progress("Twins")) {
                return making.apply(progress);
            }
        });
        return super.run(lab, terminal);
    }
}
