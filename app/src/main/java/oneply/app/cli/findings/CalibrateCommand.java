package oneply.app.cli.findings;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.SettingOptions;
import oneply.app.cli.Terminal;
import oneply.app.findings.CalibrateRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code oneply calibrate}. */
@Command(
        name = "calibrate",
        description = "Fit a temperature, prediction sets and an abstain threshold to a benchmark or a quiz.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply calibrate last", "  oneply calibrate last --alpha 0.05 --risk 0.2 --save jev-fitted"})
public final class CalibrateCommand extends LabCommand {
    @Parameters(paramLabel = "RUN", description = "A benchmark or a quiz, or last. No model is called.")
    private String run;

    private final SettingOptions<CalibrateRequest> settings = new SettingOptions<>(CalibrateRequest.class);

    @Mixin
    private ReportOptions report;

    @Spec
    void declare(CommandSpec command) {
        settings.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        report.show(terminal, lab.findings().calibrate(run, settings.read()), 0);
        return ExitStatus.DONE;
    }
}
