package oneply.app.kinds.skills;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import oneply.app.report.Numbers;
import oneply.lab.skills.SkillScore;
import oneply.lab.skills.SkillsSummary;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The skills in order with their intervals against one half, in characters, so that it shows wherever text does. */
final class SkillsChart {
    private static final int STEPS = 40;

    private SkillsChart() {}

    static String of(SkillsSummary summary) {
        List<String> lines = new ArrayList<>();
        lines.add(row("", "0%                 50%               100%", "ordered", "pairs", ""));
        summary.skills()
                .forEach((skill, score) -> lines.add(row(
                        skill,
                        bar(score),
                        Numbers.share(score.ordered(), score.orderedLow(), score.orderedHigh()),
                        Numbers.count(score.n()),
                        score.n() == 0
                                ? "not tested"
                                : Json.label(score.mastery()).replace('-', ' '))));
        return String.join("\n", lines);
    }

    private static String row(String skill, String bar, String ordered, String pairs, String mastery) {
        return String.format(Locale.ROOT, "%-9s  %s  %23s  %6s  %s", skill, bar, ordered, pairs, mastery)
                .stripTrailing();
    }

    private static String bar(SkillScore score) {
        char[] line = ".".repeat(STEPS + 1).toCharArray();
        line[STEPS / 2] = '|';
        if (score.n() > 0) {
            Arrays.fill(line, step(score.orderedLow()), step(score.orderedHigh()) + 1, '=');
            line[step(score.ordered())] = 'O';
        }
        return new String(line);
    }

    private static int step(@Nullable Double share) {
        return (int) Math.round(requireNonNull(share) * STEPS);
    }
}
