package oneply.app.cli.probe;

import oneply.app.cli.RunCommand;
import oneply.app.kinds.probe.ProbeRequest;
import oneply.app.kinds.probe.Probes;
import picocli.CommandLine.Command;

/** {@code oneply probe}. */
@Command(
        name = "probe",
        description = "Ask the same positions again in ways that should not change the answer.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply probe --model jev --limit 100 --dry-run",
            "  oneply probe --model laya --limit 200 --arms order,colour"
        })
public final class ProbeCommand extends RunCommand<ProbeRequest> {
    ProbeCommand() {
        super(Probes.class, ProbeRequest.class);
    }
}
