package oneply.lab.score;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PoissonBinomial;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * The test of "chance and the shortcuts do not explain this accuracy", on a group or on its hard positions. Each p-value
 * is the probability that the rival, on the same sheets, would solve at least as many.
 *
 * @param fewestRepliesP null at mate in one
 * @param p the largest of the three
 * @param adjustedP by Holm's method, over all the claims of the run
 * @param lead accuracy less that of the strongest rival, with a paired interval. The p-values hold the positions fixed;
 *     this interval says whether the lead would last on others.
 * @param leadByLot whether this is a baseline whose own expected score is no higher than that rival's, so that any lead
 *     is known to be luck and the claim fails whatever its p-value
 * @param approximate whether a normal curve stood in for an exact distribution
 */
public record Claim(
        String group,
        int mateIn,
        boolean hard,
        int n,
        double chanceP,
        double checkSpotterP,
        @Nullable Double fewestRepliesP,
        double p,
        double adjustedP,
        boolean beyondShortcuts,
        Rival strongestRival,
        Mean lead,
        boolean leadByLot,
        boolean approximate) {
    private static final double ROUNDING = 1e-9;

    /** As if it were the only claim. The marks are of one mate group, and there is at least one. */
    static Claim of(List<Mark> marks, boolean hard, boolean baseline) {
        Mark first = marks.get(0);
        int correct = Marks.count(marks, mark -> mark.correct);
        List<Rival> rivals = Rival.at(first.mateIn);
        Map<Rival, Double> tails = new EnumMap<>(Rival.class);
        boolean approximate = false;
        for (Rival rival : rivals) {
            PoissonBinomial solved = new PoissonBinomial(Marks.column(marks, rival::expected));
            tails.put(rival, solved.atLeast(correct));
            approximate |= solved.approximate();
        }
        double p = Collections.max(tails.values());
        Rival strongest = Collections.max(
                rivals,
                Comparator.comparingDouble(
                        rival -> marks.stream().mapToDouble(rival::expected).sum()));
        // A baseline draws its choice from its own probabilities, so their total on keys is its expected score.
        boolean leadByLot = baseline
                && marks.stream()
                                .mapToDouble(mark -> mark.onKeysUnfitted - strongest.expected(mark))
                                .sum()
                        < ROUNDING;
        return new Claim(
                first.group,
                first.mateIn,
                hard,
                marks.size(),
                tails.getOrDefault(Rival.CHANCE, 1.0),
                tails.getOrDefault(Rival.CHECK_SPOTTER, 1.0),
                tails.get(Rival.FEWEST_REPLIES),
                p,
                p,
                p < Significance.LEVEL && !leadByLot,
                strongest,
                Mean.of(Marks.column(marks, mark -> (mark.correct ? 1 : 0) - strongest.expected(mark)), -1, 1),
                leadByLot,
                approximate);
    }

    /** Whether the whole interval of the lead is above zero. */
    public boolean clearLead() {
        Double low = lead.low();
        return low != null && low > 0;
    }

    Claim adjusted(double holm) {
        return new Claim(
                group,
                mateIn,
                hard,
                n,
                chanceP,
                checkSpotterP,
                fewestRepliesP,
                p,
                holm,
                holm < Significance.LEVEL && !leadByLot,
                strongestRival,
                lead,
                leadByLot,
                approximate);
    }
}
