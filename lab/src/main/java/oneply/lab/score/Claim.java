package oneply.lab.score;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.PoissonBinomial;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * The test of "chance and the rivals do not explain this accuracy", on a group or on its hard positions. Each p-value
 * is the probability that the rival, on the same sheets, would solve at least as many.
 *
 * @param fewestRepliesP null at mate in one
 * @param instinctP null at mate in one. Instinct hardly ever draws lots, so this is the sign test on the positions that
 *     just one of the two solves.
 * @param p the largest of the four
 * @param adjustedP by Holm's method, over all the claims of the run
 * @param beyondShortcuts whether chance and every rival are beaten
 * @param beaten all of them if so, else those whose own p-value passes with Bonferroni's correction and over which
 *     the whole interval of the lead is above zero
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
        @Nullable Double instinctP,
        double p,
        double adjustedP,
        boolean beyondShortcuts,
        List<Rival> beaten,
        Rival strongestRival,
        Mean lead,
        boolean leadByLot,
        boolean approximate) {
    private static final double ROUNDING = 1e-9;

    /** Without the test against instinct. */
    public Claim(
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
        this(
                group,
                mateIn,
                hard,
                n,
                chanceP,
                checkSpotterP,
                fewestRepliesP,
                null,
                p,
                adjustedP,
                beyondShortcuts,
                Rival.at(mateIn).stream()
                        .filter(rival -> beyondShortcuts && rival != Rival.INSTINCT)
                        .toList(),
                strongestRival,
                lead,
                leadByLot,
                approximate);
    }

    /** As if it were the only claim. The marks are of one mate group, and there is at least one. */
    static Claim of(List<Mark> marks, boolean hard, boolean baseline) {
        Mark first = marks.get(0);
        int correct = Marks.count(marks, mark -> mark.correct);
        List<Rival> rivals = Rival.at(first.mateIn);
        Map<Rival, Double> tails = new EnumMap<>(Rival.class);
        boolean approximate = false;
        for (Rival rival : rivals) {
            if (rival == Rival.INSTINCT) {
                tails.put(rival, againstInstinct(marks));
            } else {
                PoissonBinomial solved = new PoissonBinomial(Marks.column(marks, rival::expected));
                tails.put(rival, solved.atLeast(correct));
                approximate |= solved.approximate();
            }
        }
        double p = Collections.max(tails.values());
        Rival strongest = Collections.max(
                rivals,
                Comparator.comparingDouble(
                        rival -> marks.stream().mapToDouble(rival::expected).sum()));
        Predicate<Rival> onlyByLot = rival -> baseline
                && marks.stream()
                                .mapToDouble(mark -> mark.keysOnTop - rival.expected(mark))
                                .sum()
                        < ROUNDING;
        List<Rival> beaten = rivals.stream()
                .filter(rival -> tails.getOrDefault(rival, 1.0) < Significance.LEVEL
                        && !onlyByLot.test(rival)
                        && aboveZero(lead(marks, rival)))
                .toList();
        return new Claim(
                first.group,
                first.mateIn,
                hard,
                marks.size(),
                tails.getOrDefault(Rival.CHANCE, 1.0),
                tails.getOrDefault(Rival.CHECK_SPOTTER, 1.0),
                tails.get(Rival.FEWEST_REPLIES),
                tails.get(Rival.INSTINCT),
                p,
                p,
                p < Significance.LEVEL && !onlyByLot.test(strongest),
                beaten,
                strongest,
                lead(marks, strongest),
                onlyByLot.test(strongest),
                approximate);
    }

    /** Where instinct ties a key with a wrong move, it gets the benefit of the doubt. */
    private static double againstInstinct(List<Mark> marks) {
        PairedDifference paired = PairedDifference.of(marks, mark -> mark.correct, mark -> mark.instinct > 0);
        return Significance.signTest(paired.onlyFirst(), paired.onlySecond());
    }

    /** Whether the whole interval of the lead is above zero. */
    public boolean clearLead() {
        return aboveZero(lead);
    }

    private static Mean lead(List<Mark> marks, Rival rival) {
        return Mean.of(Marks.column(marks, mark -> (mark.correct ? 1 : 0) - rival.expected(mark)), -1, 1);
    }

    private static boolean aboveZero(Mean lead) {
        Double low = lead.low();
        return low != null && low > 0;
    }

    boolean faces(Rival rival) {
        return Rival.at(mateIn).contains(rival);
    }

    boolean beats(Rival rival) {
        return beaten.contains(rival);
    }

    /** Whatever passes Bonferroni's correction passes Holm's, so a claim that fails leaves some rival unbeaten. */
    Claim adjusted(double holm, int tests) {
        boolean passes = beyondShortcuts && holm < Significance.LEVEL;
        return new Claim(
                group,
                mateIn,
                hard,
                n,
                chanceP,
                checkSpotterP,
                fewestRepliesP,
                instinctP,
                p,
                holm,
                passes,
                passes
                        ? Rival.at(mateIn)
                        : beaten.stream()
                                .filter(rival -> tests * against(rival) < Significance.LEVEL)
                                .toList(),
                strongestRival,
                lead,
                leadByLot,
                approximate);
    }

    private double against(Rival rival) {
        return switch (rival) {
            case CHANCE -> chanceP;
            case CHECK_SPOTTER -> checkSpotterP;
            case FEWEST_REPLIES -> Objects.requireNonNull(fewestRepliesP);
            case INSTINCT -> Objects.requireNonNull(instinctP);
        };
    }
}
