package oneply.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import oneply.app.report.Prose;
import oneply.app.runs.LimitsRequest;
import oneply.lab.run.Estimate;

/** A dry run as the terminal shows it. */
public final class EstimateText {
    private EstimateText() {}

    static String render(Estimate estimate, LimitsRequest limits) {
        String first = estimate.firstRequest();
        return (first == null ? "" : "First request:\n\n" + Prose.lines(first) + "\n\n") + totals(estimate, limits);
    }

    public static String totals(Estimate estimate, LimitsRequest limits) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "Calls: %,d before retries (%s)", estimate.calls(), estimate.basis()));
        lines.add("Cost:  " + cost(estimate));
        if (limits.maxCalls() != null && limits.maxCalls() < estimate.calls()) {
            lines.add("--max-calls would stop this run before its end.");
        }
        if (limits.maxCost() != null && estimate.costUsd() != null && limits.maxCost() < estimate.costUsd()) {
            lines.add("--max-cost would probably stop this run before its end.");
        }
        lines.add("Nothing was sent or stored.");
        return String.join("\n", lines);
    }

    private static String cost(Estimate estimate) {
        if (estimate.costUsd() == null || estimate.mostUsd() == null) {
            return "unknown, since no price is declared";
        }
        return estimate.mostUsd() == 0
                ? "none"
                : String.format(
                        Locale.ROOT,
                        "about $%.4f for about %,d input tokens; $%.4f if every call used all that it reserves",
                        estimate.costUsd(),
                        estimate.inputTokens(),
                        estimate.mostUsd());
    }
}
