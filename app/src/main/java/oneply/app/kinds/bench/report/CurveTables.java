package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.estimate;
import static oneply.app.report.Numbers.fixed;
import static oneply.app.report.Numbers.percent;
import static oneply.app.report.Numbers.percentRange;
import static oneply.app.report.Numbers.share;

import oneply.app.report.Table;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Calibration;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Reliability;
import oneply.lab.stats.RiskCoverage;

/** Calibration in detail: the two curves, and each group apart. */
final class CurveTables {
    private CurveTables() {}

    static Table reliability(Reliability reliability) {
        Table table = new Table("confidence, %", "n", "mean confidence", "accuracy").numericFrom(1);
        for (Reliability.Bin bin : reliability.bins()) {
            table.row(
                    percentRange(bin.from(), bin.to()),
                    count(bin.observed().n()),
                    percent(bin.confidence()),
                    share(bin.observed()));
        }
        return table;
    }

    static Table risk(RiskCoverage risk) {
        Table table = new Table("confidence from", "n", "answers kept", "errors among them").numericFrom(0);
        for (RiskCoverage.Point point : risk.curve()) {
            table.row(
                    percent(point.threshold()),
                    count(point.risk().n()),
                    percent(point.coverage()),
                    share(point.risk()));
        }
        return table;
    }

    static Table byGroup(BenchSummary summary) {
        Table table = new Table(
                        "group",
                        "n",
                        "calibration error",
                        "noise floor",
                        "Brier score",
                        "log loss",
                        "AUROC of confidence")
                .numericFrom(1);
        summary.groups().forEach((name, group) -> {
            Calibration of = group.calibration();
            if (of != null) {
                Auroc auroc = of.auroc();
                table.row(
                        name,
                        count(of.n()),
                        fixed(of.reliability().ece(), 3),
                        fixed(of.reliability().noiseFloor(), 3),
                        estimate(of.brier(), 3),
                        estimate(
                                of.logLoss().value(),
                                of.logLoss().low(),
                                of.logLoss().high(),
                                3),
                        estimate(auroc.value(), auroc.low(), auroc.high(), 3));
            }
        });
        return table;
    }
}
