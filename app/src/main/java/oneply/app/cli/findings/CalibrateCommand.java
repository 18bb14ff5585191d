package oneply.app.cli.findings;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.bench.CalibrateRequest;
import oneply.app.kinds.bench.report.FitReport;
import oneply.app.report.Document;
import oneply.lab.calibrate.Recalibration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code oneply calibrate}. */
@Command(
        name = "calibrate",
        description = "Fit a temperature, prediction sets and an abstain threshold to a stored benchmark.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply calibrate last", "  oneply calibrate last --alpha 0.05 --risk 0.2 --save jev-fitted"})
public final class CalibrateCommand extends LabCommand {
    @Parameters(paramLabel = "RUN", description = "A benchmark run, or last. No model is called.")
    private String run;

    @Option(
            names = "--alpha",
            paramLabel = "A",
            description = "The share of prediction sets that may miss. Default: the run's.")
    private @Nullable Double alpha;

    @Option(
            names = "--risk",
            paramLabel = "R",
            description = "The error rate allowed among answers that do not abstain. Default: 0.1.")
    private @Nullable Double risk;

    @Option(names = "--seed", paramLabel = "N", description = "Splits the positions. Default: the run's.")
    private @Nullable Long seed;

    @Option(names = "--save", paramLabel = "NAME", description = "Keep the fit as a model of this name.")
    private @Nullable String save;

    @Option(names = "--replace", description = "Overwrite an earlier fit of that name.")
    private boolean replace;

    @Mixin
    private ReportOptions report;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Recalibration result =
                lab.calibrations().calibrate(new CalibrateRequest(run, alpha, risk, seed, save, replace));
        report.show(
                terminal,
                result,
                () -> FitReport.render(Document.text(), result),
                () -> FitReport.render(Document.markdown(), result));
        return ExitStatus.DONE;
    }
}
