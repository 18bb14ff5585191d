package oneply.app.kinds.quiz;

import java.util.List;
import java.util.stream.Stream;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.runs.RunView;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.score.Usage;

/** What the report of any run of labelled items says about the run itself. */
public final class ItemLines {
    private ItemLines() {}

    public static String run(RunView<?, ?> run) {
        return "Run " + run.id() + ", " + RunLines.status(run.record()).replaceFirst("\\.$", "") + "; "
                + RunLines.spend(run.record()) + ".";
    }

    /** The noun says what an item is. */
    public static String usage(String noun, Usage usage, ModelDeclaration model, RunView<?, ?> run) {
        return usage.latencyP50Ms() == null
                ? ""
                : "A " + noun + " takes " + Numbers.millis(usage.latencyP50Ms()) + " at the median and "
                        + Numbers.millis(usage.latencyP95Ms()) + " at the 95th percentile"
                        + (usage.meanInputTokens() == null
                                ? "."
                                : ", with " + Numbers.fixed(usage.meanInputTokens(), 0) + " input tokens on average.")
                        + " " + RunLines.latency(noun, model, run.events());
    }

    /** A list of runs shows the model's own caveat. */
    public static List<String> caveats(ModelDeclaration model) {
        return Stream.ofNullable(model.caveat()).toList();
    }
}
