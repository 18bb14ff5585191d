package oneply.app.cli.models;

import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Forget an added model, or the adjustments to a built-in one. Its runs stay.")
final class RemoveCommand extends LabCommand {
    @Parameters(paramLabel = "MODEL", description = "Its name in `models list`.")
    private String name;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        boolean builtIn = lab.models().remove(name);
        terminal.result(
                Map.of("removed", name),
                () -> builtIn ? name + " has its built-in settings again." : "Removed " + name + ".");
        return ExitStatus.DONE;
    }
}
