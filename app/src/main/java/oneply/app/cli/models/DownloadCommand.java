package oneply.app.cli.models;

import java.io.IOException;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.app.models.Models;
import oneply.download.Offer;
import oneply.lab.fault.NotReadyException;
import oneply.models.local.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "download",
        description = "Download a local model, after showing its terms and asking; then check it.",
        footerHeading = "%nExample:%n",
        footer = "  oneply models download smollm2")
final class DownloadCommand extends LabCommand {
    @Parameters(paramLabel = "MODEL", description = "smollm2, laya, vega, or a model that was added with --hub.")
    private String name;

    @Option(
            names = {"-y", "--yes"},
            description = "Agree to the download without being asked.")
    private boolean yes;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws IOException, InterruptedException {
        Models models = lab.models();
        long missing = models.files().bytesToDownload(name);
        Verification verification = missing == 0 ? models.files().verify(name) : download(models, missing, terminal);
        terminal.result(
                verification,
                () -> name + (missing == 0 ? " is already on this machine" : " is downloaded")
                        + ModelText.at(models.location(name)) + ".\n\n" + VerificationText.of(verification));
        return ExitStatus.DONE;
    }

    static void requireConsent(boolean given, Terminal terminal) throws IOException {
        if (!given && !terminal.confirm("Download it?")) {
            throw new NotReadyException("nothing was downloaded. To agree without being asked, add --yes.");
        }
    }

    private Verification download(Models models, long missing, Terminal terminal)
            throws IOException, InterruptedException {
        Offer offer = models.files().downloadOffer(name);
        terminal.note(name + "\n" + offer.text()
                + (missing < offer.bytes() ? ", of which " + Offer.size(missing) + " are not here yet" : ""));
        requireConsent(yes || models.files().hasConsent(name), terminal);
        try (ProgressMeter progress = terminal.progress("bytes", "Run the command again to resume the download.")) {
            return models.files().download(name, progress);
        }
    }
}
