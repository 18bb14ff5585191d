package oneply.app.cli.engines;

import java.io.IOException;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.app.engines.EngineCard;
import oneply.app.engines.Engines;
import oneply.download.Offer;
import oneply.lab.fault.NotReadyException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "install",
        description = "Download the full Stockfish 19, after showing its terms and asking.",
        footerHeading = "%nExample:%n",
        footer = "  oneply engines install stockfish-19")
final class InstallCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "stockfish-19")
    private String name;

    @Option(
            names = {"-y", "--yes"},
            description = "Agree to the download without being asked.")
    private boolean yes;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws IOException, InterruptedException {
        Engines engines = lab.engines();
        boolean already = engines.isInstalled(name);
        if (!already) {
            agree(engines, terminal);
        }
        EngineCard card;
        try (ProgressMeter progress = terminal.progress("bytes", "Run the command again to resume the download.")) {
            card = engines.install(name, progress);
        }
        terminal.result(
                card,
                () -> card.title() + (already ? " is already" : " is")
                        + " installed, and the name stockfish means it.");
        return ExitStatus.DONE;
    }

    private void agree(Engines engines, Terminal terminal) throws IOException, InterruptedException {
        Offer offer = engines.offer(name);
        terminal.note(offer.name() + "\n" + offer.text());
        if (!yes && !engines.hasConsent(offer) && !terminal.confirm("Download it?")) {
            throw new NotReadyException("nothing was downloaded. To agree without being asked, add --yes.");
        }
        engines.consent(offer);
    }
}
