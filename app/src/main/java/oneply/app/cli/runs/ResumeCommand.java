package oneply.app.cli.runs;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Foreground;
import oneply.app.cli.SettingOptions;
import oneply.app.cli.SparkOption;
import oneply.app.cli.Terminal;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
import oneply.app.runs.Spreadable;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "resume",
        description = "Continue a run from its last committed answer, under its own limits or new ones.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply runs resume last", "  oneply runs resume last --max-cost 2"})
final class ResumeCommand extends OneRunCommand {
    private final SettingOptions<LimitsRequest> limits = new SettingOptions<>(LimitsRequest.class);
    private final SparkOption spark = new SparkOption();

    @Spec
    void declare(CommandSpec command) {
        limits.addTo(command);
        spark.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunView<?, ?> run = lab.runs().show(id);
        if (run.record().status() == Status.FINISHED) {
            terminal.note("Run " + run.record().id() + " is already finished.");
            terminal.result(run, run::text);
            return ExitStatus.DONE;
        }

        if (spark.given() && !(run.kind() instanceof Spreadable)) {
            throw new BadInputException("--spark is for runs of bench, skills, grade and quiz, and run " + run.id()
                    + " is a " + run.kind().name() + ". Resume it without.");
        }
        LimitsRequest most = limits.read();
        ActiveRun resumed =
                lab.runs().resume(run.id(), view -> spark.plan(lab, view::continuation, most, terminal), plan -> most);
        return Foreground.execute(lab, resumed, terminal);
    }
}
