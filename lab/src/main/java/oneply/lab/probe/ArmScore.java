package oneply.lab.probe;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * What one arm found. A refusal beside an answer is a change; two refusals are left out of {@code n}.
 *
 * @param question whose answer is compared: {@code move}, or {@code depth} for the levels
 * @param cannotDiffer why no call was spent, if none was. Then {@code n} is 0, and {@code sameMove} is 1 without an
 *     interval, or null for a model with noise of its own.
 * @param sameMove the share of positions where the answer stayed the same
 * @param byLot changes where a baseline only drew another of its ties; they lower {@code sameMove} and are not tested
 * @param refused positions where either request was refused
 * @param shift the total variation distance between the two distributions, from 0 to 1
 * @param beyondRepeat how much more often this arm changed the answer than the repeat did; null without noise
 * @param p of that excess, Holm-adjusted
 * @param sensitive whether the arm changes the answer by more than noise does. Where no repeat differed, one change
 *     shows it.
 * @param accuracyChange this arm's accuracy less the original's, where there is a right answer
 * @param accuracyP of that change, Holm-adjusted
 */
public record ArmScore(
        String question,
        @Nullable String cannotDiffer,
        int n,
        @Nullable Double sameMove,
        @Nullable Double sameMoveLow,
        @Nullable Double sameMoveHigh,
        int changed,
        int byLot,
        int refused,
        Mean shift,
        @Nullable PairedDifference beyondRepeat,
        @Nullable Double p,
        boolean sensitive,
        Rate accuracyBefore,
        Rate accuracyAfter,
        PairedDifference accuracyChange,
        @Nullable Double accuracyP) {

    /** {@code adjust} is given each p-value that the arm tests, and returns the corrected one. */
    static ArmScore of(Arm arm, List<Shift> all, ProbeSettings settings, DoubleUnaryOperator adjust) {
        boolean noiseless = Arm.noiseless(settings.benchmark().declaration());
        String cannotDiffer =
                arm.cannotDiffer(settings.benchmark().declaration()).orElse(null);
        List<Shift> shifts = all.stream().filter(shift -> shift.refusals() < 2).toList();
        List<Shift> scored = all.stream().filter(Shift::scored).toList();
        Rate same = Rate.of(shifts, Shift::same);
        PairedDifference excess = noiseless || arm == Arm.REPEAT || shifts.isEmpty()
                ? null
                : PairedDifference.of(shifts, Shift::changed, Shift::noise);
        Double p = excess == null ? null : adjust.applyAsDouble(excess.p());
        boolean beyondNoise =
                excess != null && p != null && p < Significance.LEVEL && excess.onlyFirst() > excess.onlySecond();
        PairedDifference change = PairedDifference.of(scored, Shift::rightAfter, Shift::rightBefore);
        return new ArmScore(
                arm.question(),
                cannotDiffer,
                shifts.size(),
                cannotDiffer != null && noiseless ? Double.valueOf(1) : same.value(),
                same.low(),
                same.high(),
                same.n() - same.k(),
                count(shifts, Shift::byLot),
                count(all, shift -> shift.refusals() > 0),
                Mean.of(shifts.stream().mapToDouble(Shift::distance).toArray(), 0, 1),
                excess,
                p,
                (excess == null || count(all, Shift::noise) == 0) ? count(shifts, Shift::changed) > 0 : beyondNoise,
                Rate.of(scored, Shift::rightBefore),
                Rate.of(scored, Shift::rightAfter),
                change,
                scored.isEmpty() || arm == Arm.REPEAT ? null : adjust.applyAsDouble(change.p()));
    }

    private static int count(List<Shift> shifts, Predicate<Shift> test) {
        return Rate.of(shifts, test).k();
    }
}
