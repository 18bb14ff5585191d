package oneply.lab.calibrate;

import java.util.Map;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.Calibration;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * The move question on the positions that no part of the fit has seen.
 *
 * @param ece shown beside {@code noiseFloor}, the ECE that a calibrated model would get by luck
 * @param coverage of the prediction sets; null where there are none
 * @param coverageByGroup the promise is for all groups together, so a single one may fall short of it
 * @param faceValueCoverage of the likeliest options that add up to one less alpha: the probabilities taken at their word
 * @param answered the positions with a move and no abstention
 * @param risk the errors among those
 */
public record HeldOut(
        int n,
        @Nullable Double ece,
        @Nullable Double noiseFloor,
        @Nullable Double brier,
        @Nullable Double brierLow,
        @Nullable Double brierHigh,
        @Nullable Double coverage,
        @Nullable Double coverageLow,
        @Nullable Double coverageHigh,
        @Nullable PredictionSets predictionSets,
        Map<String, Rate> coverageByGroup,
        Rate faceValueCoverage,
        AbstentionScore.@Nullable Rule abstainRule,
        Rate answered,
        Rate risk,
        Calibration calibration) {}
