package oneply.app.kinds.bench;

import java.util.List;
import oneply.app.kinds.bench.report.CompareMarkdown;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.lab.bench.BenchSettings;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contender;
import oneply.lab.compare.Contest;
import oneply.lab.compare.Disagreement;
import oneply.lab.score.BenchSummary;
import org.jspecify.annotations.Nullable;

/** Compares stored benchmark runs. It calls no model and stores nothing. */
public final class Comparisons {
    private final Runs runs;
    private final Benchmarks benchmarks;

    public Comparisons(Runs runs, Benchmarks benchmarks) {
        this.runs = runs;
        this.benchmarks = benchmarks;
    }

    /** Each run against each later one. Refuses if nothing pairs. */
    public Comparison compare(List<String> ids) {
        return contest(ids).comparison();
    }

    /** A page of the positions that just one of two runs solved, in one group of the comparison or in all. */
    public Disagreement.Page disagreements(String first, String second, @Nullable String group, int offset, int limit) {
        return contest(List.of(first, second)).disagreements(0, group, offset, limit);
    }

    /** The report, with so many disagreements for each pair of runs. */
    public String markdown(List<String> ids, int disagreements) {
        return CompareMarkdown.render(contest(ids), disagreements);
    }

    /** For several questions about the same runs, which are then read only once. */
    public Contest contest(List<String> ids) {
        return new Contest(ids.stream().map(this::contender).toList());
    }

    private Contender contender(String id) {
        RunView<BenchSettings, BenchSummary> run = runs.show(id, benchmarks);
        return new Contender(run.record().id(), run.settings(), run.events());
    }
}
