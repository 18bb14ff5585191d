package oneply.app.cli.models;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.models.ModelCard;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Show which models are ready, and why the rest are not. Calls no server.")
final class ListCommand extends LabCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        List<ModelCard> cards = lab.models().list();
        terminal.result(cards, () -> ModelText.list(cards));
        return ExitStatus.DONE;
    }
}
