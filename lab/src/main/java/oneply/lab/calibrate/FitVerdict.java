package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Temperature;
import oneply.lab.stats.Thresholds;
import org.jspecify.annotations.Nullable;

/**
 * A fit in words, from the held-out positions only.
 *
 * @param answers how many moves the abstain threshold was sought among
 */
record FitVerdict(Fit fit, Recalibration.Split split, int answers, HeldOut after, Mean brierChange) {
    private static final int FEW_HELD_OUT = 100;

    String verdict() {
        return String.join(" ", temperature(), sets(), abstention());
    }

    List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (split.heldOut() < FEW_HELD_OUT) {
            cautions.add("The run is small: with " + split.heldOut() + " " + samples() + " held out, the fit and its"
                    + " figures are rough. " + 3 * FEW_HELD_OUT + (fit.ofMoves() ? " mate positions" : " answers")
                    + " or more are better.");
        }
        if (Thresholds.conformalRank(split.thresholds(), fit.alpha()) > split.thresholds()) {
            cautions.add("The run is too small for this alpha, so every prediction set "
                    + (fit.ofMoves() ? "is the whole sheet." : "holds every option."));
        }
        if (fit.abstainBelow() == null && after.abstainRule() == AbstentionScore.Rule.FLOOR) {
            cautions.add(
                    "With no threshold of its own, a saved fit abstains whenever its confidence is under the floor: here on "
                            + (after.n()
                                    - after.risk().n()
                                    - after.calibration().refusals()) + " of " + after.n() + " held-out " + samples()
                            + ". That promises no risk.");
        }
        if (fit.temperature() == Temperature.MOST) {
            cautions.add("The temperature is at its upper limit: the probabilities say little about which " + option()
                    + " is right.");
        }
        if (after.calibration().reliability().miscalibrated()) {
            cautions.add("After the fit, ECE is still above its noise floor.");
        }
        if (after.calibration().refusals() > 0) {
            cautions.add("Refusals in the held-out part: " + after.calibration().refusals()
                    + ". They miss their sets, take the worst Brier score, and are left out of ECE and the risk.");
        }
        cautions.add(
                fit.ofMoves()
                        ? "The choice of move never changes. The promises hold on average over mates like this run's, on "
                                + fit.conditions() + "; not for each group, for quiet positions or in games."
                        : "The choice never changes. The promises hold on average over " + fit.conditions()
                                + ", on rows like this run's; not for each question or group.");
        return List.copyOf(cautions);
    }

    private String temperature() {
        Double low = brierChange.low();
        Double high = brierChange.high();
        String effect =
                high != null && high < 0 ? "improves" : low != null && low > 0 ? "worsens" : "is not shown to improve";
        return String.format(
                Locale.ROOT,
                "On %d held-out %s, a temperature of %.2f %s the Brier score of %s (a change of %+.3f; 95%% interval %+.3f to %+.3f).",
                split.heldOut(),
                samples(),
                fit.temperature(),
                effect,
                fit.base(),
                brierChange.value(),
                low,
                high);
    }

    private String sets() {
        PredictionSets sets = after.predictionSets();
        if (sets == null) {
            return "Every held-out " + (fit.ofMoves() ? "move" : "question")
                    + " was refused, so there are no prediction sets.";
        }
        return String.format(
                Locale.ROOT,
                "Our prediction sets, of %.1f %ss on average, hold %s in %s, %s the promised %s.",
                sets.size().value(),
                option(),
                fit.ofMoves() ? "a key" : "a right one",
                share(sets.coverage()),
                sets.belowPromise() ? "which falls short of" : "against",
                percent(sets.promised()));
    }

    private String abstention() {
        Double threshold = fit.abstainBelow();
        if (threshold == null) {
            return "No threshold reaches a risk of " + percent(fit.risk())
                    + (answers < Thresholds.FIRST_ANSWERS
                            ? ": the run is too small, with " + answers + " answers to fit one on where "
                                    + Thresholds.FIRST_ANSWERS + " are needed."
                            : ": even the most confident answers are not shown to be that safe.");
        }
        Double low = after.risk().low();
        return "Abstaining below a confidence of " + percent(threshold) + ", it answers " + share(after.answered())
                + (after.risk().n() == 0
                        ? "."
                        : " and errs in " + share(after.risk()) + " of those, "
                                + (low != null && low > fit.risk() ? "which exceeds" : "against")
                                + " the chosen risk of "
                                + percent(fit.risk()) + ".");
    }

    private String samples() {
        return fit.ofMoves() ? "positions" : "answers";
    }

    private String option() {
        return fit.ofMoves() ? "move" : "option";
    }

    private static String share(Rate rate) {
        return percent(rate.value()) + " (" + percent(rate.low()) + " to " + percent(rate.high()) + ")";
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
