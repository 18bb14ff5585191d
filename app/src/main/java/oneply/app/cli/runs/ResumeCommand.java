package oneply.app.cli.runs;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Foreground;
import oneply.app.cli.SettingOptions;
import oneply.app.cli.Terminal;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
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

    @Spec
    void declare(CommandSpec command) {
        limits.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunView<?, ?> run = lab.runs().show(id);
        if (run.record().status() == Status.FINISHED) {
            terminal.note("Run " + run.record().id() + " is already finished.");
            terminal.result(run, run::text);
            return ExitStatus.DONE;
        }

        return Foreground.execute(lab, lab.runs().resume(run.record().id(), limits.read()), terminal);
    }
}
