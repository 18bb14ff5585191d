package oneply.lab.score;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * The move question in one group. A quiet position has no right move, so that group has only its n and refusals.
 *
 * @param skill accuracy on a scale where chance is 0 and perfection 1
 * @param quietKeys the positions whose keys give no check
 * @param sets each set's part of the group; empty unless there are several
 */
public record GroupScore(
        int n,
        @Nullable Integer mateIn,
        @Nullable Integer correct,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        @Nullable Double chance,
        @Nullable Double checkSpotter,
        @Nullable Double fewestReplies,
        @Nullable Double instinct,
        @Nullable Double skill,
        @Nullable Double meanRegret,
        @Nullable Regret regret,
        int refusals,
        @Nullable Slice hard,
        @Nullable Slice quietKeys,
        Map<String, Slice> sets,
        @Nullable Calibration calibration) {

    /** Without instinct's score. */
    public GroupScore(
            int n,
            @Nullable Integer mateIn,
            @Nullable Integer correct,
            @Nullable Double accuracy,
            @Nullable Double accuracyLow,
            @Nullable Double accuracyHigh,
            @Nullable Double chance,
            @Nullable Double checkSpotter,
            @Nullable Double fewestReplies,
            @Nullable Double skill,
            @Nullable Double meanRegret,
            @Nullable Regret regret,
            int refusals,
            @Nullable Slice hard,
            @Nullable Slice quietKeys,
            Map<String, Slice> sets,
            @Nullable Calibration calibration) {
        this(
                n,
                mateIn,
                correct,
                accuracy,
                accuracyLow,
                accuracyHigh,
                chance,
                checkSpotter,
                fewestReplies,
                null,
                skill,
                meanRegret,
                regret,
                refusals,
                hard,
                quietKeys,
                sets,
                calibration);
    }

    /** How many moves later than the fastest the chosen move mates, and the shares of the three outcomes. */
    public record Regret(Mean mean, Rate fastestMate, Rate slowerMate, Rate noMate) {
        static Regret of(List<Mark> marks, int most) {
            return new Regret(
                    Mean.of(Marks.column(marks, mark -> mark.regret), 0, most),
                    Rate.of(marks, mark -> mark.regret == 0),
                    Rate.of(marks, mark -> mark.regret > 0 && mark.regret < most),
                    Rate.of(marks, mark -> mark.regret == most));
        }
    }

    /** The whole group in the form of its parts. */
    public Slice whole() {
        return new Slice(
                n,
                correct == null ? 0 : correct,
                accuracy,
                accuracyLow,
                accuracyHigh,
                chance,
                checkSpotter,
                fewestReplies,
                instinct);
    }

    static GroupScore of(List<Mark> marks, int horizon, long seed) {
        int refusals = Marks.count(marks, mark -> mark.refused);
        int mateIn = marks.get(0).mateIn;
        if (mateIn == 0) {
            return new GroupScore(
                    marks.size(),
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    refusals,
                    null,
                    null,
                    Map.of(),
                    null);
        }
        Slice all = Slice.of(marks);
        Regret regret = Regret.of(marks, horizon + 1 - mateIn);
        Double accuracy = all.accuracy();
        Double chance = all.chance();
        return new GroupScore(
                all.n(),
                mateIn,
                all.correct(),
                accuracy,
                all.accuracyLow(),
                all.accuracyHigh(),
                chance,
                all.checkSpotter(),
                all.fewestReplies(),
                all.instinct(),
                accuracy == null || chance == null || chance == 1 ? null : (accuracy - chance) / (1 - chance),
                regret.mean().value(),
                regret,
                refusals,
                Slice.of(Marks.where(marks, mark -> mark.hard)),
                Slice.of(Marks.where(marks, mark -> mark.quietKeys)),
                bySet(marks),
                Calibration.of(marks, seed));
    }

    private static Map<String, Slice> bySet(List<Mark> marks) {
        Map<String, List<Mark>> parts = marks.stream().collect(Collectors.groupingBy(mark -> mark.set));
        Map<String, Slice> slices = new TreeMap<>();
        if (parts.size() > 1) {
            parts.forEach((set, part) -> slices.put(set, Slice.of(part)));
        }
        return slices;
    }
}
