package oneply.app.cli.runs;

import java.util.function.Consumer;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Foreground;
import oneply.app.cli.LimitOptions;
import oneply.app.cli.Terminal;
import oneply.app.cli.game.LiveGame;
import oneply.app.kinds.game.Games;
import oneply.app.runs.RunView;
import oneply.lab.run.Event;
import oneply.lab.run.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "resume",
        description = "Continue a run from its last committed answer, under its own limits or new ones.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply runs resume last", "  oneply runs resume last --max-cost 2"})
final class ResumeCommand extends OneRunCommand {
    @Mixin
    private LimitOptions limits;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunView<?, ?> run = lab.runs().show(id);
        if (run.record().status() == Status.FINISHED) {
            terminal.note("Run " + run.record().id() + " is already finished.");
            terminal.result(run, run::text);
            return ExitStatus.DONE;
        }
        Consumer<Event> watcher = run.record().kind().equals(Games.KIND) ? new LiveGame(terminal) : event -> {};
        return Foreground.execute(lab, lab.runs().resume(run.record().id(), limits.request()), terminal, watcher);
    }
}
