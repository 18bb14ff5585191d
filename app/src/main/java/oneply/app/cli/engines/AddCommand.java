package oneply.app.cli.engines;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.engines.EngineCard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Add a UCI engine of your own, after trying one search with it.",
        footerHeading = "%nExample:%n",
        footer = "  oneply engines add native --path /usr/games/stockfish --option Hash=16")
final class AddCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "Its name as a player.")
    private String name;

    @Option(names = "--path", required = true, paramLabel = "P", description = "The engine's program.")
    private String path;

    @Option(names = "--arg", paramLabel = "A", description = "An argument for the program. May be repeated.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "A UCI option to set. May be repeated.")
    Map<String, String> options = new LinkedHashMap<>();

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        EngineCard card = lab.engines().add(name, path, arguments, options);
        terminal.result(card, () -> "Added " + card.title() + " as " + card.name() + ".");
        return ExitStatus.DONE;
    }
}
