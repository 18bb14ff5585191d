package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import oneply.lab.stats.PairedDifference;
import oneply.lab.words.Phrases;

/** The comparison of two runs in words. It names a winner only where a corrected test does. */
final class Ruling {
    /** The gap to plan for where none was seen. */
    private static final double SMALL_GAP = 0.05;
    /** Settings that change what a model reads about a paired position. */
    private static final Set<String> PROMPT = Set.of("format", "format version", "questions", "questions version");

    private Ruling() {}

    static String of(Pairs pairs, List<Difference> differences, List<Mismatch> differs) {
        String first = pairs.first().label();
        String second = pairs.second().label();
        List<String> wins = new ArrayList<>();
        addWins(wins, first, second, differences, 1);
        addWins(wins, second, first, differences, -1);
        String scope = "On " + positions(pairs.all().size()) + " that pair"
                + (pairs.otherSheet() == 0 ? "" : " (" + pairs.otherSheet() + " more had different options)") + ", ";
        if (wins.isEmpty()) {
            return scope + first + " and " + second + " are not separable. " + needed(pairs);
        }
        List<String> open = differences.stream()
                .filter(row -> !row.separable())
                .map(Ruling::groupOf)
                .toList();
        boolean otherPrompt =
                pairs.reordered() > 0 || differs.stream().anyMatch(found -> PROMPT.contains(found.setting()));
        return scope + String.join("; ", wins) + "."
                + (open.isEmpty() ? "" : " The test cannot tell them apart on " + String.join(", ", open) + ".")
                + (otherPrompt ? " They did not read the same prompts, so the cause may be the prompt." : "");
    }

    static String positions(long count) {
        return Phrases.counted(count, "position");
    }

    private static void addWins(List<String> wins, String winner, String loser, List<Difference> rows, int sign) {
        List<String> groups = rows.stream()
                .filter(row -> row.separable() && sign * row.difference() > 0)
                .map(row -> groupOf(row) + " (by " + points(Math.abs(row.difference())) + ")")
                .toList();
        if (!groups.isEmpty()) {
            wins.add(winner + " is more accurate than " + loser + " on " + String.join(", ", groups));
        }
    }

    private static String groupOf(Difference row) {
        return row.group().equals(Pairs.ALL)
                ? "all groups together"
                : row.group()
                        .replaceFirst("^mate(\\d)-hard$", "hard mates in $1")
                        .replaceFirst("^mate(\\d)$", "mates in $1");
    }

    private static String needed(Pairs pairs) {
        PairedDifference test = Difference.test(pairs.all());
        Double gap = test.value();
        if (gap == null || gap == 0) {
            long needed = test.itemsNeeded(SMALL_GAP);
            return "They solved equally many; to find a gap of " + points(SMALL_GAP) + " would take about "
                    + positions(needed) + ", tested once"
                    + (needed <= test.n() ? ", and these runs have that many." : ".");
        }
        return "If the gap of " + points(Math.abs(gap)) + " is real, it would take about "
                + positions(test.itemsNeeded(gap)) + " in a new run, tested once, to show it.";
    }

    static String points(double share) {
        return String.format(Locale.ROOT, share < 0.001 ? "%.3f points" : "%.1f points", 100 * share);
    }
}
