package oneply.lab.probe;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunContext;
import oneply.lab.run.Unit;
import oneply.lab.run.UnitExperiment;
import org.jspecify.annotations.Nullable;

/** Asks a benchmark's positions again in ways that should not matter. {@link ProbeSummary} reads the result. */
public final class Probe implements UnitExperiment {
    private static final int ESTIMATE_SAMPLE = 20;

    private final Benchmark benchmark;
    private final ProbeSettings settings;
    private volatile int callsEach;

    /**
     * Calls nothing yet.
     *
     * @param arms all of them if empty. The repeat is always added, since the others are judged against it.
     * @param otherFormat null for the FEN, or for the board where the benchmark gives the FEN
     */
    public Probe(Benchmark benchmark, List<Arm> arms, @Nullable StateFormat otherFormat) {
        BenchSettings original = benchmark.settings();
        if (original.questions() == QuestionMode.MOVE) {
            throw BadInputException.inSetting("questions", "must be separate or combined: a probe varies all three.");
        }
        Set<Arm> chosen = arms.isEmpty() ? EnumSet.allOf(Arm.class) : EnumSet.copyOf(arms);
        chosen.add(Arm.REPEAT);
        StateFormat usual = original.format() == StateFormat.FEN ? StateFormat.BOARD : StateFormat.FEN;
        StateFormat other = otherFormat == null ? usual : otherFormat;
        this.benchmark = benchmark;
        this.settings = new ProbeSettings(original.model(), List.copyOf(chosen), other, other.version(), original);
    }

    public ProbeSettings settings() {
        return settings;
    }

    /** What the run would send and cost. Calls nothing. */
    public Estimate estimate() throws InterruptedException {
        int positions = settings.benchmark().positions();
        int sampled = Math.min(ESTIMATE_SAMPLE, positions);
        List<Forecast> sample = new ArrayList<>();
        for (int unit = 0; unit < sampled; unit++) {
            Posed posed = benchmark.pose(unit);
            Variations.of(settings, posed)
                    .calls()
                    .forEach(call -> sample.add(benchmark.model().forecast(request(posed, call))));
        }
        int each = sample.size() / sampled;
        return Estimate.of(
                sample,
                (long) positions * each,
                settings.benchmark().declaration().price(),
                positions + " positions, " + (each == 1 ? "one call" : each + " calls") + " each");
    }

    @Override
    public int units() {
        return settings.benchmark().positions();
    }

    @Override
    public List<Unit> pending(EventSource log) {
        return Unit.pending(log, units(), ProbedPositions.EVENTS, Probe::complete);
    }

    @Override
    public int calls(Unit unit) throws InterruptedException {
        if (callsEach == 0) {
            callsEach = Variations.of(settings, benchmark.pose(0)).calls().size();
        }
        return callsEach - unit.answers();
    }

    @Override
    public void perform(Unit unit, RunContext context) throws InterruptedException {
        boolean fresh = unit.events().isEmpty();
        Posed posed =
                fresh ? benchmark.pose(unit.number()) : unit.first(Posed.class).orElseThrow();
        Varied varied = unit.first(Varied.class).orElseGet(() -> Variations.of(settings, posed));
        if (fresh) {
            context.log().stage(posed);
        }
        if (unit.first(Varied.class).isEmpty()) {
            context.log().stage(varied);
        }
        for (Varied.Call call :
                varied.calls().subList(unit.answers(), varied.calls().size())) {
            context.caller().ask(unit.number(), call.step(), benchmark.model(), request(posed, call));
        }
    }

    /** A position is posed, then varied, and then each of its calls is answered. */
    private static boolean complete(List<Event> events) {
        return events.size() > 2
                && events.get(1) instanceof Varied varied
                && events.size() == 2 + varied.calls().size();
    }

    private Request request(Posed posed, Varied.Call call) {
        return benchmark.request(posed, call.state(), call.questions());
    }
}
