package oneply.app.cli.publish;

import java.nio.file.Path;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.publish.Publisher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code oneply publish}. */
@Command(
        name = "publish",
        description = "Write runs as a static site, with their raw answers, for any file host.",
        footerHeading = "%nExample:%n",
        footer = "  oneply publish last --out site")
public final class PublishCommand extends LabCommand {
    @Parameters(paramLabel = "RUN", arity = "1..*", description = "A run's id, or last.")
    private List<String> ids;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "A new or an empty folder, or an unchanged site to replace.")
    private Path out;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Publisher.Published site = lab.publisher().publish(ids, out);
        terminal.result(
                site,
                () -> "Wrote " + site.files() + " files to " + out + ". Copy the folder to any file host."
                        + "\nAnybody can check a copy with: oneply verify " + out);
        return ExitStatus.DONE;
    }
}
