package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import oneply.lab.words.Phrases;

/** Two score sheets on what both answered, and that in words. A winner is named only where a corrected test names one. */
final class ScorePairing {
    private static final int MOST_NAMED = 8;

    private final ScoreSheet first;
    private final ScoreSheet second;
    private final String firstLabel;
    private final String secondLabel;
    private final List<ScoreDifference> rows = new ArrayList<>();
    private int paired;
    private int reworded;

    ScorePairing(ScoreSheet first, String firstLabel, ScoreSheet second, String secondLabel) {
        this.first = first;
        this.second = second;
        this.firstLabel = firstLabel;
        this.secondLabel = secondLabel;
        first.groups.keySet().forEach(this::pair);
    }

    /** Not yet corrected. */
    List<ScoreDifference> rows() {
        return rows;
    }

    String verdict(List<ScoreDifference> corrected) {
        if (paired == 0) {
            return "Nothing pairs between " + names() + ".";
        }
        String scope = "On " + first.counted(paired) + " in common, ";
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
                .map(ScoreDifference::group)
                .toList();
        return scope + String.join("; ", wins) + "."
                + (open.isEmpty() ? "" : " The test cannot tell them apart on " + few(open) + ".")
                + (reworded == 0 ? "" : " They did not read the same prompts, so the cause may be the prompt.");
    }

    List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (first.size() > paired || second.size() > paired) {
            cautions.add("Left out: " + first.counted(first.size() - paired) + " that only " + firstLabel + " has, and "
                    + (second.size() - paired) + " that only " + secondLabel + " has.");
        }
        if (reworded > 0) {
            cautions.add("For " + first.counted(reworded) + ", " + names() + " read different prompts.");
        }
        return cautions;
    }

    private void pair(String group) {
        DoubleStream.Builder ours = DoubleStream.builder();
        DoubleStream.Builder theirs = DoubleStream.builder();
        int before = paired;
        first.group(group).forEach((asked, score) -> {
            ScoreSheet.Score other = second.group(group).get(asked);
            if (other != null) {
                ours.add(score.value());
                theirs.add(other.value());
                paired++;
                reworded += score.prompt().equals(other.prompt()) ? 0 : 1;
            }
        });
        if (paired > before) {
            rows.add(ScoreDifference.of(
                    first.run(),
                    second.run(),
                    group,
                    ours.build().toArray(),
                    theirs.build().toArray()));
        }
    }

    private static void addWins(List<String> wins, String claim, List<ScoreDifference> rows, int sign) {
        List<String> groups = rows.stream()
                .filter(row -> row.separable() && sign * row.difference() > 0)
                .map(row -> row.group() + " (by " + Ruling.points(Math.abs(row.difference())) + ")")
                .toList();
        if (!groups.isEmpty()) {
            wins.add(claim + " on " + few(groups));
        }
    }

    private static String few(List<String> groups) {
        return groups.size() > MOST_NAMED ? groups.size() + " questions" : Phrases.list(groups);
    }

    private String names() {
        return firstLabel + " and " + secondLabel;
    }
}
