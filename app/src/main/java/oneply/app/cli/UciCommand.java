package oneply.app.cli;

import java.io.IOException;
import oneply.app.Laboratory;
import oneply.app.runs.PrecisionRequest;
import oneply.app.uci.UciServer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "uci",
        description = "Run a model as a UCI engine, for chess GUIs and tournament managers.",
        footerHeading = "%nExample:%n",
        footer = "  oneply uci --model jev --max-cost 0.5")
final class UciCommand extends LabCommand {
    private final SettingOptions<PrecisionRequest> precision = new SettingOptions<>(PrecisionRequest.class);

    @Option(names = "--model", required = true, paramLabel = "M", description = "The model.")
    private String model;

    @Option(names = "--format", paramLabel = "F", description = "How the position is written, as for bench.")
    StateFormat format = StateFormat.BOARD;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the order of the options. Default: 0.")
    private long seed;

    @Option(names = "--max-calls", paramLabel = "N", description = "The most attempts in this process's life.")
    private @Nullable Long maxCalls;

    @Option(names = "--max-cost", paramLabel = "USD", description = "The most US dollars in this process's life.")
    private @Nullable Double maxCost;

    @Spec
    void declare(CommandSpec command) {
        precision.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws IOException, InterruptedException {
        Limits limits = new Limits(1, maxCalls, maxCost);
        try (DecisionModel opened = lab.models().open(precision.read().applyTo(model, lab.models()))) {
            UciServer server = new UciServer(opened, format, seed, limits, terminal.out(), terminal::note);
            return server.serve(terminal.in()) ? ExitStatus.DONE : ExitStatus.FAILED;
        }
    }
}
