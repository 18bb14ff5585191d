package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.UNDEFINED;
import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.estimate;
import static oneply.app.report.Numbers.fixed;
import static oneply.app.report.Numbers.percent;
import static oneply.app.report.Numbers.share;

import java.util.function.Function;
import oneply.app.report.Document;
import oneply.app.report.Table;
import oneply.lab.calibrate.Fit;
import oneply.lab.calibrate.HeldOut;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/** A fit, with before and after side by side. The verdict comes last. */
public final class FitReport {
    private final Recalibration result;
    private final Table table;

    private FitReport(Recalibration result) {
        this.result = result;
        this.table = new Table("held out: " + count(result.split().heldOut()), "before", "after");
    }

    public static Document of(Recalibration result) {
        Document report = new Document();
        Fit fit = result.fit();
        Recalibration.Split split = result.split();
        report.heading(1, "Recalibration: " + fit.base() + ", run " + fit.run())
                .paragraph("Seed " + split.seed()
                        + (fit.ofMoves() ? " split the mate positions: " : " split the answers to choice questions: ")
                        + count(split.temperature())
                        + " fitted the temperature, " + count(split.thresholds()) + " the thresholds, and "
                        + count(split.heldOut()) + " were held out for every figure below. Intervals are 95%.")
                .table(new FitReport(result).beforeAndAfter())
                .notes(result.cautions())
                .verdict(result.verdict());
        if (result.savedAs() != null) {
            report.paragraph("Saved as the model " + result.savedAs()
                    + (fit.abstainBelow() == null ? ", without an abstain threshold." : "."));
        }
        return report;
    }

    private Table beforeAndAfter() {
        row("calibration error", side -> fixed(side.ece(), 3) + " (noise floor " + fixed(side.noiseFloor(), 3) + ")");
        row("Brier score", side -> estimate(side.calibration().brier(), 3));
        row("log loss", side -> logLoss(side.calibration().logLoss()));
        row(
                "top " + percent(1 - result.fit().alpha())
                        + (result.fit().ofMoves() ? " holds a key" : " holds a right one"),
                side -> share(side.faceValueCoverage()));
        row("prediction sets", side -> whose(side.predictionSets()));
        row("  set holds a key", side -> share(side.coverage(), side.coverageLow(), side.coverageHigh()));
        for (String group : result.after().coverageByGroup().keySet()) {
            row("    " + group, side -> withN(side.coverageByGroup().get(group)));
        }
        row(
                "  mean size",
                side -> side.predictionSets() == null
                        ? UNDEFINED
                        : estimate(side.predictionSets().size(), 2));
        row("abstains by", side -> whose(side.abstainRule()));
        row("  answers", side -> share(side.answered()));
        row("  errs when it answers", side -> withN(side.risk()));
        return table;
    }

    private void row(String label, Function<HeldOut, String> cell) {
        table.row(label, cell.apply(result.before()), cell.apply(result.after()));
    }

    private static String logLoss(LogLoss loss) {
        return estimate(loss.value(), loss.low(), loss.high(), 3);
    }

    private static String withN(@Nullable Rate rate) {
        return rate == null || rate.n() == 0 ? UNDEFINED : share(rate) + " of " + count(rate.n());
    }

    private static String whose(@Nullable PredictionSets sets) {
        return sets == null
                ? "none"
                : (sets.source() == PredictionSets.Source.FIT ? "ours" : "its own") + ", promising "
                        + percent(sets.promised());
    }

    private static String whose(AbstentionScore.@Nullable Rule rule) {
        if (rule == null) {
            return UNDEFINED;
        }
        return switch (rule) {
            case MODEL -> "its own flag";
            case FLOOR -> "our floor";
            case FIT -> "our fitted threshold";
            case MIXED -> "its own flag, else our floor";
        };
    }
}
