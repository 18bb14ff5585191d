package oneply.lab.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The predictions that share one score, counted by whether their events happened. */
record Tier(double score, int positives, int negatives) {

    /** Highest score first. */
    static List<Tier> descending(List<Prediction> predictions) {
        double[] yes = sortedScores(predictions, true);
        double[] no = sortedScores(predictions, false);
        List<Tier> tiers = new ArrayList<>();
        int i = yes.length;
        int j = no.length;
        while (i > 0 || j > 0) {
            double score = i == 0 ? no[j - 1] : j == 0 ? yes[i - 1] : Math.max(yes[i - 1], no[j - 1]);
            Tier tier = new Tier(score, run(yes, i, score), run(no, j, score));
            tiers.add(tier);
            i -= tier.positives;
            j -= tier.negatives;
        }
        return tiers;
    }

    private static int run(double[] sorted, int end, double score) {
        int start = end;
        while (start > 0 && sorted[start - 1] == score) {
            start--;
        }
        return end - start;
    }

    private static double[] sortedScores(List<Prediction> predictions, boolean happened) {
        double[] scores = predictions.stream()
                .filter(prediction -> prediction.happened() == happened)
                .mapToDouble(Prediction::score)
                .toArray();
        Arrays.sort(scores);
        if (scores.length > 0 && Double.isNaN(scores[scores.length - 1])) {
            throw new IllegalArgumentException("a score is not a number");
        }
        return scores;
    }
}
