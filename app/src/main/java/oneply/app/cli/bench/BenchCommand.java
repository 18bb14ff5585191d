package oneply.app.cli.bench;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import oneply.app.Laboratory;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.bench.BenchRequest;
import oneply.app.runs.RunPlan;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.decision.Answer;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Answered;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Score a model on positions labelled by exhaustive search.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply bench --model one-ply",
            "  oneply bench --model jev --set puzzles --limit 200 --max-cost 0.05"
        })
public final class BenchCommand extends RunCommand {
    @Option(
            names = "--model",
            required = true,
            paramLabel = "M",
            description = "A model or baseline; see: models list.")
    private String model;

    @Option(
            names = "--set",
            paramLabel = "NAME",
            description = "A set to run; may be repeated. Default: the shipped sets.")
    private @Nullable List<String> sets;

    @Option(names = "--limit", paramLabel = "K", description = "Ask a seeded sample, spread evenly over the groups.")
    private @Nullable Integer limit;

    @Option(names = "--options", paramLabel = "N|all", description = "Moves offered in each position. Default: 12.")
    private @Nullable String options;

    @Option(
            names = "--distractors",
            paramLabel = "D",
            description = "The wrong moves: forcing (default), random or engine.")
    private @Nullable Distractors distractors;

    @Option(names = "--order", paramLabel = "O", description = "The options' order: shuffled (default) or uci.")
    private @Nullable OptionOrder order;

    @Option(names = "--format", paramLabel = "F", description = "The state: board (default), fen or pieces.")
    private @Nullable StateFormat format;

    @Option(
            names = "--questions",
            paramLabel = "Q",
            description = "separate (default): three calls for a position; combined: one.")
    private @Nullable QuestionMode questions;

    @Option(
            names = "--alpha",
            paramLabel = "A",
            description = "The share of prediction sets that may miss. Default: 0.1.")
    private @Nullable Double alpha;

    @Option(
            names = "--abstain-floor",
            paramLabel = "P",
            description = "A model without its own flag abstains below this. Default: 0.5.")
    private @Nullable Double abstainFloor;

    @Override
    protected RunPlan plan(Laboratory lab) {
        return lab.benchmarks().plan(request());
    }

    @Override
    protected Estimate estimate(Laboratory lab) throws InterruptedException {
        return lab.benchmarks().estimate(request());
    }

    /** Warns once, while the run can still be stopped. The result says it again, with the count. */
    @Override
    protected Consumer<Event> watcher(Terminal terminal) {
        AtomicBoolean warned = new AtomicBoolean();
        return event -> {
            if (event instanceof Answered call
                    && call.reply().answers().get(0) instanceof Answer.Given move
                    && move.fittedOnThis()
                    && !warned.getAndSet(true)) {
                terminal.note("Warning: " + model + " was fitted on positions of this run, which flatters it.");
            }
        };
    }

    private BenchRequest request() {
        return new BenchRequest(
                model, sets, limit, options, distractors, order, format, questions, alpha, abstainFloor, seed);
    }
}
