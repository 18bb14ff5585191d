package oneply.lab.probe;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Request;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Estimate;
import oneply.lab.run.Experiment;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import org.jspecify.annotations.Nullable;

/** Asks a benchmark's positions again in ways that should not matter. {@link ProbeSummary} reads the result. */
public final class Probe implements Experiment {
    private static final int ESTIMATE_SAMPLE = 20;

    private final Benchmark benchmark;
    private final ProbeSettings settings;

    /**
     * Calls nothing yet.
     *
     * @param arms all of them if empty. The repeat is always added, since the others are judged against it.
     * @param otherFormat null for the FEN, or for the board where the benchmark gives the FEN
     */
    public Probe(Benchmark benchmark, List<Arm> arms, @Nullable StateFormat otherFormat) {
        BenchSettings original = benchmark.settings();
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
            Sitting sitting = begin(unit);
            sitting.unanswered().forEach(call -> sample.add(benchmark.model().forecast(request(sitting, call))));
        }
        int each = sample.size() / sampled;
        return Estimate.of(
                sample,
                (long) positions * each,
                settings.benchmark().declaration().price(),
                positions + " positions, " + (each == 1 ? "one call" : each + " calls") + " each");
    }

    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        int positions = settings.benchmark().positions();
        BitSet finished = new BitSet();
        Map<Long, Sitting> open = Sittings.read(
                context.log(), sitting -> finished.set((int) sitting.posed().unit()));
        Queue<Integer> queue = affordable(finished, open, context.caller().callsLeft());
        AtomicLong done = new AtomicLong(finished.cardinality());
        context.progress().update(done.get(), positions);
        context.inParallel(() -> {
            for (Integer unit = queue.poll(); unit != null; unit = queue.poll()) {
                ask(context, unit, open.get((long) unit));
                context.progress().update(done.incrementAndGet(), positions);
            }
        });
        return done.get() == positions
                ? Outcome.COMPLETED
                : context.stop().outcome().orElseGet(context.caller()::outOfCalls);
    }

    /** Only a complete position counts, so no more are started than the calls left can serve. */
    private Queue<Integer> affordable(BitSet finished, Map<Long, Sitting> open, long callsLeft)
            throws InterruptedException {
        int each = begin(0).unanswered().size();
        Queue<Integer> queue = new ConcurrentLinkedQueue<>();
        long calls = 0;
        for (int unit = finished.nextClearBit(0);
                unit < settings.benchmark().positions() && calls < callsLeft;
                unit = finished.nextClearBit(unit + 1)) {
            Sitting begun = open.get((long) unit);
            calls += begun == null ? each : begun.unanswered().size();
            queue.add(unit);
        }
        return queue;
    }

    private void ask(RunContext context, int unit, @Nullable Sitting begun) throws InterruptedException {
        context.stop().check();
        Sitting sitting = begun == null ? begin(unit) : begun;
        if (begun == null) {
            context.log().stage(sitting.posed());
            context.log().stage(sitting.varied());
        }
        for (Varied.Call call : sitting.unanswered()) {
            context.caller().ask(unit, call.step(), benchmark.model(), request(sitting, call));
        }
    }

    private Sitting begin(int unit) throws InterruptedException {
        Posed posed = benchmark.pose(unit);
        return Sitting.begin(posed, Variations.of(settings, posed));
    }

    private Request request(Sitting sitting, Varied.Call call) {
        return benchmark.request(sitting.posed(), call.state(), call.questions());
    }
}
