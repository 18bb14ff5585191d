package oneply.app.cli.models;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.SettingOptions;
import oneply.app.cli.Terminal;
import oneply.app.models.ModelCheck;
import oneply.app.runs.PrecisionRequest;
import oneply.lab.decision.Precision;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description =
                "Ask one question of each type, and show what came back or what to fix. A paid model bills the three calls."
                        + " A built-in local model also meets its published test vectors. Any local model is then asked 18 questions in float32 and in int8, to show how far int8 moves its answers; --precision float32 leaves that out.",
        footerHeading = "%nExample:%n",
        footer = "  oneply models check jev")
final class CheckCommand extends LabCommand {
    private final SettingOptions<PrecisionRequest> precision = new SettingOptions<>(PrecisionRequest.class);

    @Parameters(paramLabel = "MODEL", description = "Its name in `models list`.")
    private String name;

    @Spec
    void declare(CommandSpec command) {
        precision.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        PrecisionRequest asked = precision.read();
        ModelCheck check =
                lab.models().check(asked.applyTo(name, lab.models()), asked.precision() != Precision.FLOAT32);
        terminal.result(
                check,
                () -> ModelText.check(check, lab.models().location(name))
                        + (check.verification() == null ? "" : "\n\n" + VerificationText.of(check.verification()))
                        + Int8Text.of(check));
        return check.ok() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
