package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import oneply.lab.stats.Clusters;
import oneply.lab.words.Phrases;

/** Two score sheets on what both answered, and that in words. A winner is named only where a corrected test names one. */
final class ScorePairing {
    private static final int MOST_NAMED = 9;

    private final ScoreSheet first;
    private final ScoreSheet second;
    private final String firstLabel;
    private final String secondLabel;
    private final List<ScoreDifference> rows = new ArrayList<>();
    private final List<Both> all = new ArrayList<>();
    private int reworded;

    private record Both(ScoreSheet.Score first, ScoreSheet.Score second) {}

    ScorePairing(ScoreSheet first, String firstLabel, ScoreSheet second, String secondLabel) {
        this.first = first;
        this.second = second;
        this.firstLabel = firstLabel;
        this.secondLabel = secondLabel;
        first.groups.keySet().forEach(this::pair);
        if (rows.size() > 1) {
            // A small gap in every group shows only in all of them together.
            rows.add(ScoreDifference.of(
                    first.run(),
                    second.run(),
                    first.groups.containsKey(Pairs.ALL) ? "all together" : Pairs.ALL,
                    values(all, Both::first),
                    values(all, Both::second),
                    new Clusters(all.stream().map(both -> both.first.cluster()).toList())));
        }
    }

    int onlyFirst() {
        return first.size() - all.size();
    }

    /** Not yet corrected. */
    List<ScoreDifference> rows() {
        return rows;
    }

    String verdict(List<ScoreDifference> corrected) {
        if (all.isEmpty()) {
            return "Nothing pairs between " + names() + ".";
        }
        String scope = "On " + first.counted(all.size()) + " in common, ";
        List<String> wins = new ArrayList<>();
        addWins(wins, firstLabel + " is ahead of " + secondLabel, corrected, 1);
        addWins(wins, secondLabel + " is ahead of " + firstLabel, corrected, -1);
        if (wins.isEmpty()) {
            double widest = corrected.stream()
                    .mapToDouble(row -> Math.max(-row.low(), row.high()))
                    .max()
                    .orElseThrow();
            return scope + names() + " are not separable. A gap of up to " + Ruling.points(widest)
                    + " is not ruled out.";
        }
        List<String> open = corrected.stream()
                .filter(row -> !row.separable())
                .map(ScorePairing::title)
                .toList();
        return scope + String.join("; ", wins) + "."
                + (open.isEmpty() ? "" : " The test cannot tell them apart on " + few(open) + ".")
                + (reworded == 0 ? "" : " They did not read the same prompts, so the cause may be the prompt.");
    }

    List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (onlyFirst() > 0 || second.size() > all.size()) {
            cautions.add("Left out: " + first.counted(onlyFirst()) + " that only " + firstLabel + " has, and "
                    + (second.size() - all.size()) + " that only " + secondLabel + " has.");
        }
        if (reworded > 0) {
            cautions.add("For " + first.counted(reworded) + ", " + names() + " read different prompts.");
        }
        return cautions;
    }

    private void pair(String group) {
        List<Both> paired = new ArrayList<>();
        first.group(group).forEach((asked, score) -> {
            ScoreSheet.Score other = second.group(group).get(asked);
            if (other != null) {
                paired.add(new Both(score, other));
                reworded += score.prompt().equals(other.prompt()) ? 0 : 1;
            }
        });
        all.addAll(paired);
        if (!paired.isEmpty()) {
            rows.add(ScoreDifference.of(
                    first.run(), second.run(), group, values(paired, Both::first), values(paired, Both::second)));
        }
    }

    private static double[] values(List<Both> paired, Function<Both, ScoreSheet.Score> side) {
        return paired.stream().map(side).mapToDouble(ScoreSheet.Score::value).toArray();
    }

    private static void addWins(List<String> wins, String claim, List<ScoreDifference> rows, int sign) {
        List<String> groups = rows.stream()
                .filter(row -> row.separable() && sign * row.difference() > 0)
                .map(row -> title(row) + " (by " + Ruling.points(Math.abs(row.difference())) + ")")
                .toList();
        if (!groups.isEmpty()) {
            wins.add(claim + " on " + few(groups));
        }
    }

    /** "On all" would read as "on each". */
    private static String title(ScoreDifference row) {
        return row.group().equals(Pairs.ALL) ? "all taken together" : row.group();
    }

    private static String few(List<String> groups) {
        return groups.size() > MOST_NAMED ? groups.size() + " questions" : Phrases.list(groups);
    }

    private String names() {
        return firstLabel + " and " + secondLabel;
    }
}
