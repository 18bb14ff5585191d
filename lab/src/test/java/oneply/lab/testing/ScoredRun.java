package oneply.lab.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.RunContext;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Scorecard;
import oneply.lab.sets.PositionSet;

/** A benchmark taken through the real run loop. */
public record ScoredRun(BenchSettings settings, MemoryLog log) {

    public static ScoredRun of(DecisionModel model, PositionSet... sets) {
        return of(model, Limits.NONE, sets);
    }

    public static ScoredRun of(DecisionModel model, Limits limits, PositionSet... sets) {
        return of(model, BenchDesign.DEFAULT, limits, sets);
    }

    public static ScoredRun of(DecisionModel model, BenchDesign design, Limits limits, PositionSet... sets) {
        Benchmark benchmark = new Benchmark(model, List.of(sets), design);
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, limits).execute(benchmark);
        return new ScoredRun(benchmark.settings(), log);
    }

    /** A model that starts from a baseline's answer to each request, and changes it. */
    public static ScriptedModel altered(Rule rule, BiFunction<Request, Answer.Given, Answer> change) {
        DecisionModel base = Baseline.atHorizon(Baseline.of(rule), 2);
        return new ScriptedModel((call, request) -> Reply.of("1", List.of(change.apply(request, (Answer.Given)
                base.decide(request).answers().get(0)))));
    }

    public List<Trial> trials() {
        List<Trial> trials = new ArrayList<>();
        Trials.read(log, trials::add);
        return trials;
    }

    public BenchSummary summary() {
        return summaryOf(trials());
    }

    public BenchSummary summaryOf(List<Trial> trials) {
        Scorecard scorecard = new Scorecard(settings);
        trials.forEach(scorecard::add);
        return scorecard.summary();
    }
}
