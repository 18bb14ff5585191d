package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.estimate;
import static oneply.app.report.Numbers.fixed;
import static oneply.app.report.Numbers.pValue;
import static oneply.app.report.Numbers.percent;
import static oneply.app.report.Numbers.share;

import java.util.Map;
import oneply.app.report.Table;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Calibration;
import oneply.lab.score.DepthScore;
import oneply.lab.score.Mate1Score;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Reliability;
import org.jspecify.annotations.Nullable;

/** The other metrics, a row each: its n, its value and what to hold it against. */
record MetricTables(BenchSummary summary) {

    static Table calibration(Calibration calibration) {
        Table table = table("calibration");
        addEce(table, "calibration error", calibration.reliability());
        addEce(table, "  with one key", calibration.singleKey());
        String n = count(calibration.n());
        LogLoss loss = calibration.logLoss();
        Auroc auroc = calibration.auroc();
        return table.row(
                        "Brier score",
                        n,
                        estimate(calibration.brier(), 3),
                        "chance " + fixed(calibration.guessBrier(), 3))
                .row("  of confidence", n, estimate(calibration.confidenceBrier(), 3), "")
                .row("log loss", n, logLoss(loss), "chance " + fixed(calibration.guessLogLoss(), 3) + floored(loss))
                .row(
                        "AUROC of confidence",
                        count((long) auroc.positives() + auroc.negatives()),
                        estimate(auroc.value(), auroc.low(), auroc.high(), 3),
                        "a constant 0.500")
                .row(
                        "risk-coverage area",
                        n,
                        fixed(calibration.riskCoverage().aurc(), 3),
                        "a constant " + fixed(calibration.riskCoverage().errorRate(), 3));
    }

    /** With {@code full}, also the proper scores of the mate1 question. */
    Table mateQuestions(boolean full) {
        Mate1Score mate1 = summary.mate1();
        DepthScore depth = summary.depth();
        if (mate1.n() == 0) {
            return table("mate questions");
        }
        String n = count(mate1.n());
        Table table = table("mate questions")
                .row("mate1 AUC", n, estimate(mate1.auc(), mate1.aucLow(), mate1.aucHigh(), 3), "a constant 0.500")
                .row(
                        "mate1 accuracy",
                        n,
                        share(mate1.accuracy(), mate1.accuracyLow(), mate1.accuracyHigh()),
                        commonest(mate1.majorityRate()) + ties(mate1.ties()));
        addRecall(table, full ? "mate1 recall of " : "  recall of ", mate1.recall());
        if (full) {
            table.row(
                            "mate1 Brier score",
                            n,
                            estimate(mate1.brier(), 3),
                            "the base rate " + fixed(mate1.baseRateBrier(), 3))
                    .row(
                            "mate1 log loss",
                            n,
                            logLoss(mate1.logLoss()),
                            "chance " + fixed(Math.log(2), 3) + floored(mate1.logLoss()));
        }
        table.row(
                "depth accuracy",
                n,
                share(depth.accuracy(), depth.accuracyLow(), depth.accuracyHigh()),
                commonest(depth.majorityRate()) + ties(depth.ties()));
        addRecall(table, full ? "depth recall of " : "  recall of ", depth.recall());
        return table;
    }

    /** Abstention, prediction sets and refusals. Without {@code full}, only those that occurred. */
    Table doubt(boolean full) {
        AbstentionScore abstention = summary.abstention();
        Table table = table("abstention");
        addRate(table, "abstained", abstention.rate(), rule(abstention));
        if (full || abstention.rate().k() > 0) {
            addRate(table, "right when it answered", abstention.accuracyAnswered(), "");
            addRate(table, "right when it abstained", abstention.accuracyAbstained(), gap(abstention));
        }
        if (full) {
            addRate(table, "abstained, quiet", abstention.rateOnQuiet(), "");
        }
        PredictionSets sets = summary.predictionSets();
        if (sets != null) {
            addRate(
                    table,
                    "set holds a key",
                    sets.coverage(),
                    (sets.source() == PredictionSets.Source.FIT ? "oneply's sets, " : "") + "promised "
                            + percent(sets.promised()) + (sets.belowPromise() ? ": falls short" : ""));
            table.row(
                    "mean set size",
                    count(sets.size().n()),
                    estimate(sets.size(), 2),
                    sets.missing() == 0 ? "" : count(sets.missing()) + " missing, counted as whole sheets");
        }
        if (full || summary.counts().refused() > 0) {
            addRate(table, "refused to move", summary.refusals().move(), "");
            if (summary.mate1().n() > 0) {
                addRate(table, "refused mate1", summary.refusals().mate1(), "");
                addRate(table, "refused depth", summary.refusals().depth(), "");
            }
        }
        return table;
    }

    private static Table table(String title) {
        return new Table(title, "n", "value (95% interval)", "against").numeric(1);
    }

    private static void addRate(Table table, String label, Rate rate, String against) {
        table.row(label, count(rate.n()), share(rate), against);
    }

    private static void addRecall(Table table, String prefix, Map<String, Rate> recall) {
        recall.forEach((name, rate) -> addRate(table, prefix + name, rate, ""));
    }

    private static void addEce(Table table, String label, Reliability reliability) {
        String against = "noise floor " + fixed(reliability.noiseFloor(), 3) + ", p " + pValue(reliability.p());
        table.row(
                label,
                count(reliability.n()),
                fixed(reliability.ece(), 3),
                reliability.n() == 0 ? "" : against + leaning(reliability));
    }

    /** Names a direction only where it accounts for most of the error. */
    private static String leaning(Reliability reliability) {
        Double excess = reliability.overconfidence();
        Double ece = reliability.ece();
        if (!reliability.miscalibrated() || excess == null || ece == null) {
            return "";
        }
        return Math.abs(excess) < ece / 2 ? ": miscalibrated" : excess > 0 ? ": overconfident" : ": underconfident";
    }

    private static String logLoss(LogLoss loss) {
        return estimate(loss.value(), loss.low(), loss.high(), 3);
    }

    private static String floored(LogLoss loss) {
        return loss.floored() == 0
                ? ""
                : "; " + count(loss.floored()) + " at the floor of 1e" + Math.round(Math.log10(loss.floor()));
    }

    private static String commonest(@Nullable Double rate) {
        return rate != null && rate == 1 ? "no test: a constant gets 100%" : "commonest answer " + percent(rate);
    }

    private static String ties(int ties) {
        return ties == 0 ? "" : "; " + count(ties) + " tied, decided by lot";
    }

    private static String rule(AbstentionScore abstention) {
        AbstentionScore.Rule rule = abstention.rule();
        String floor = "confidence below " + percent(abstention.floor());
        if (rule == null) {
            return "";
        }
        return switch (rule) {
            case MODEL -> "by the model's own flag";
            case FLOOR -> "by oneply's rule: " + floor;
            case FIT -> "by oneply's fitted threshold";
            case MIXED -> "its own flag, else " + floor;
        };
    }

    private static String gap(AbstentionScore abstention) {
        return abstention.significant() == null
                ? ""
                : "the gap is " + (abstention.significant() ? "" : "not ") + "significant, p "
                        + pValue(abstention.adjustedP());
    }
}
