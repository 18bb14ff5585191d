package oneply.app.cli.rating;

import java.util.List;
import java.util.stream.Collectors;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Terminal;
import oneply.app.cli.TerminalCommand;
import oneply.app.kinds.rating.LadderText;
import oneply.app.kinds.rating.Ladders;
import oneply.lab.rating.Ladder;
import picocli.CommandLine.Command;

/** Shows the shipped ladders. */
@Command(
        name = "ladder",
        description = "Show the opponents that a pilot chooses from, or measure them again.",
        subcommands = MeasureCommand.class)
public final class LadderCommand extends TerminalCommand {
    @Override
    protected int run(Terminal terminal) {
        List<Ladder> ladders = Ladders.shipped();
        terminal.result(ladders, () -> ladders.stream().map(LadderText::render).collect(Collectors.joining("\n\n")));
        return ExitStatus.DONE;
    }
}
