package oneply.app.kinds.bench.report;

import java.util.stream.Collectors;
import oneply.app.report.Numbers;
import oneply.lab.bench.BenchSettings;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.score.Usage;
import oneply.store.Json;

/** The phrases that say what was run and what it took. */
public final class BenchPhrases {
    private BenchPhrases() {}

    public static String subject(BenchSettings settings) {
        return settings.declaration().marked(settings.model()) + " on "
                + settings.sets().stream().map(BenchSettings.SetReference::name).collect(Collectors.joining(", "));
    }

    public static String design(BenchSettings settings) {
        return (settings.options() == null ? "all" : settings.options().toString()) + " options, "
                + Json.label(settings.distractors()) + " distractors, " + Json.label(settings.order()) + " order, "
                + Json.label(settings.format()) + " format, "
                + (settings.questions() == QuestionMode.MOVE
                        ? "the move question alone"
                        : Json.label(settings.questions()) + " questions")
                + ", seed "
                + settings.seed();
    }

    static String perPosition(Usage usage) {
        if (usage.n() > 0 && usage.latencyP50Ms() == null) {
            return "unknown latency and cost";
        }
        return "latency p50 " + Numbers.millis(usage.latencyP50Ms()) + ", p95 " + Numbers.millis(usage.latencyP95Ms())
                + "; tokens in " + Numbers.fixed(usage.meanInputTokens(), 0) + ", out "
                + Numbers.fixed(usage.meanOutputTokens(), 0) + "; cost " + Numbers.dollars(usage.meanCostUsd());
    }
}
