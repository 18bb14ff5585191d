package oneply.app.cli.probe;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.RunCommand;
import oneply.app.kinds.probe.ProbeRequest;
import oneply.app.runs.RunPlan;
import oneply.lab.bench.Distractors;
import oneply.lab.probe.Arm;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Estimate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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
public final class ProbeCommand extends RunCommand {
    @Option(names = "--model", required = true, paramLabel = "M", description = "The model to probe; see: models list.")
    private String model;

    @Option(names = "--set", paramLabel = "NAME", description = "May be repeated. Default: the shipped sets.")
    private @Nullable List<String> sets;

    @Option(names = "--limit", paramLabel = "K", description = "Probe a seeded sample, at up to 9 calls a position.")
    private @Nullable Integer limit;

    @Option(
            names = "--arms",
            split = ",",
            paramLabel = "ARM",
            description = "Some of order, levels, colour, format and questions; repeat is always run. Default: all.")
    private @Nullable List<Arm> arms;

    @Option(names = "--options", paramLabel = "N|all", description = "As for bench.")
    private @Nullable String options;

    @Option(names = "--distractors", paramLabel = "D", description = "As for bench.")
    private @Nullable Distractors distractors;

    @Option(names = "--format", paramLabel = "F", description = "The original state: board (default), fen or pieces.")
    private @Nullable StateFormat format;

    @Option(
            names = "--other-format",
            paramLabel = "F",
            description = "The state in the format arm. Default: fen, or board if the original is fen.")
    private @Nullable StateFormat otherFormat;

    @Option(names = "--questions", paramLabel = "Q", description = "The original mode: separate (default) or combined.")
    private @Nullable QuestionMode questions;

    @Override
    protected RunPlan plan(Laboratory lab) {
        return lab.probes().plan(request());
    }

    @Override
    protected Estimate estimate(Laboratory lab) throws InterruptedException {
        return lab.probes().estimate(request());
    }

    private ProbeRequest request() {
        return new ProbeRequest(model, sets, limit, arms, options, distractors, format, otherFormat, questions, seed);
    }
}
