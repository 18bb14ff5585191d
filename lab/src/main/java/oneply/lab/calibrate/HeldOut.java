package oneply.lab.calibrate;

import java.util.Map;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.Calibration;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * The move question on the positions that no part of the fit has seen, or a quiz's choice questions on such rows.
 *
 * @param ece shown beside {@code noiseFloor}, the ECE that a calibrated model would get by luck
 * @param coverage of the prediction sets; null where there are none
 * @param coverageByGroup the promise is for all groups together, so a single one may fall short of it. For a quiz it is by question.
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
        Calibration calibration) {
    static HeldOut of(
            Calibration calibration,
            @Nullable PredictionSets sets,
            Map<String, Rate> coverageByGroup,
            Rate faceValueCoverage,
            AbstentionScore.@Nullable Rule abstainRule,
            Rate answered,
            Rate risk) {
        Rate coverage = sets == null ? Rate.of(0, 0) : sets.coverage();
        return new HeldOut(
                calibration.n(),
                calibration.reliability().ece(),
                calibration.reliability().noiseFloor(),
                calibration.brier().value(),
                calibration.brier().low(),
                calibration.brier().high(),
                coverage.value(),
                coverage.low(),
                coverage.high(),
                sets,
                coverageByGroup,
                faceValueCoverage,
                abstainRule,
                answered,
                risk,
                calibration);
    }
}
