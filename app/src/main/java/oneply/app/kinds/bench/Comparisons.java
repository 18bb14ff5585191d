package oneply.app.kinds.bench;

import java.util.List;
import oneply.app.findings.Finding;
import oneply.app.kinds.bench.report.CompareOverview;
import oneply.app.kinds.bench.report.CompareReport;
import oneply.app.runs.RunView;
import oneply.lab.bench.BenchSettings;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contender;
import oneply.lab.compare.Contest;
import oneply.lab.score.BenchSummary;

/** Compares stored benchmarks. It calls no model and stores nothing. */
final class Comparisons {
    private Comparisons() {}

    /** Each run against each later one. Refuses if nothing pairs. */
    static Finding compare(List<RunView<BenchSettings, BenchSummary>> runs) {
        Contest contest = contest(runs);
        Comparison comparison = contest.comparison();
        return new Finding(
                comparison, () -> CompareOverview.of(comparison), boards -> CompareReport.of(contest, boards));
    }

    /** For several questions about the same runs, which are then read only once. */
    static Contest contest(List<RunView<BenchSettings, BenchSummary>> runs) {
        return new Contest(runs.stream()
                .map(run -> new Contender(run.id(), run.settings(), run.events(), run.label()))
                .toList());
    }
}
