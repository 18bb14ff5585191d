package oneply.app.kinds.bench;

import static oneply.lab.audit.Discrepancy.require;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import oneply.app.audit.Audit;
import oneply.app.sets.Sets;
import oneply.lab.audit.AbsentModel;
import oneply.lab.audit.Discrepancy;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Ranking;
import oneply.lab.decision.Question;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;
import oneply.rules.MateLabels;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.store.Json;
import oneply.store.sets.Solvers;
import org.jspecify.annotations.Nullable;

/** Labels a posed position again by search from its FEN, poses it again, and checks the answers to it. */
public final class PositionAudit {
    private final BenchSettings settings;
    private final Audit audit;
    private final @Nullable Benchmark shipped;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    /** A call that a position is due. */
    public record Call(String step, String state, List<Question> questions) {}

    public PositionAudit(BenchSettings settings, Sets sets, Audit audit) {
        this.settings = settings;
        this.audit = audit;
        this.shipped = overShippedSets(sets);
    }

    /** {@code calls} gives those that are due, in order, from a position and all of its events. */
    public void checkAll(BiFunction<Posed, List<Event>, List<Call>> calls) {
        audit.eachOf(settings.positions(), "position", events -> check(events, calls));
    }

    /** Returns whether every question about it was answered. */
    private boolean check(List<Event> events, BiFunction<Posed, List<Event>, List<Call>> dueCalls)
            throws InterruptedException {
        if (!(events.get(0) instanceof Posed posed)
                || events.stream().filter(Posed.class::isInstance).count() > 1) {
            throw new Discrepancy("it is not posed exactly once, before its answers");
        }

        require(seen.add(posed.key()), "it is asked twice");
        require(settings.sets().stream().anyMatch(set -> set.name().equals(posed.set())), "its set is not the run's");
        Benchmark alone = poseAgain(posed);
        if (shipped != null) {
            Posed drawn = shipped.pose((int) posed.unit());
            require(
                    drawn.fen().equals(posed.fen())
                            && drawn.id().equals(posed.id())
                            && drawn.set().equals(posed.set()),
                    "it is not the position that the seed draws from the shipped sets");
            audit.counts().fromShippedSets.increment();
        }
        List<Call> due = dueCalls.apply(posed, events);
        List<Answered> calls = Audit.calls(events, due.size());
        for (int i = 0; i < calls.size(); i++) {
            Call asked = due.get(i);
            require(asked.step().equals(calls.get(i).step()), "its answers are out of order");
            audit.answers(settings.horizon())
                    .check(
                            settings.declaration(),
                            alone.request(posed, asked.state(), asked.questions()),
                            calls.get(i));
        }
        return calls.size() == due.size();
    }

    private Benchmark poseAgain(Posed posed) throws InterruptedException {
        Position position = Fen.parse(posed.fen());
        MateLabels labels = Solvers.ofThisThread()
                .label(position, settings.horizon())
                .orElseThrow(() -> new Discrepancy("the search passed its work limit"));
        LabelledPosition labelled = LabelledPosition.of(posed.id(), position, labels, posed.rating());
        PositionSet one = new PositionSet(posed.set(), "", settings.horizon(), "", "", false, List.of(labelled));
        Benchmark alone = new Benchmark(
                new AbsentModel(settings.declaration(), posed.sheet().size()),
                List.of(one),
                settings.design(),
                settings.distractors() == Distractors.ENGINE ? asRecorded(posed) : Ranking.of(settings.distractors()));
        JsonNode fresh = Json.MAPPER.valueToTree(alone.pose(0));
        JsonNode stored = Json.MAPPER.valueToTree(posed);
        for (Map.Entry<String, JsonNode> field : fresh.properties()) {
            String name = field.getKey();
            if (!name.equals("unit")
                    && !name.equals("line")
                    && !field.getValue().equals(stored.path(name))) {
                throw new Discrepancy(
                        field.getValue().isContainerNode() || name.equals("state")
                                ? "its " + name + " field is not what search and the settings give"
                                : name + " is " + stored.path(name) + ", but search gives " + field.getValue());
            }
        }
        requireForced(position, posed);
        audit.counts().labels.increment();
        return alone;
    }

    /** Any forced line will do, since a set may have been labelled by another version. */
    private static void requireForced(Position start, Posed posed) {
        Integer mateIn = posed.mateIn();
        int plies = mateIn == null ? 0 : 2 * mateIn - 1;
        require(posed.line().size() == plies, "its line has the wrong length");
        Position position = start;
        for (int ply = 0; ply < plies; ply++) {
            Position after = position.play(position.parseUci(posed.line().get(ply)));
            int left = (plies - ply) / 2;
            require(
                    ply % 2 == 1
                            || (left == 0
                                    ? after.isCheckmate()
                                    : after.legalMoves().stream()
                                            .allMatch(reply -> Solvers.ofThisThread()
                                                    .fastestMate(after.play(reply), left)
                                                    .isPresent())),
                    "its line does not force mate");
            position = after;
        }
    }

    /** The engine is not at hand, so its choice of wrong moves is taken on trust. */
    private static Ranking asRecorded(Posed posed) {
        return (position, random) -> {
            List<Move> ranked = new ArrayList<>();
            posed.sheet().forEach(offered -> ranked.add(position.parseUci(offered.uci())));
            ranked.addAll(position.legalMoves());
            return List.of(ranked.stream().distinct().toList());
        };
    }

    /** Null unless each of the run's sets is, by its hash, one that this program ships. */
    private @Nullable Benchmark overShippedSets(Sets sets) {
        Map<String, PositionSet> byHash = new HashMap<>();
        sets.shippedNames().stream().map(sets::open).forEach(set -> byHash.put(set.sha256(), set));
        List<PositionSet> used = new ArrayList<>();
        for (BenchSettings.SetReference reference : settings.sets()) {
            PositionSet set = byHash.get(reference.sha256());
            if (set == null || !set.name().equals(reference.name())) {
                return null;
            }
            used.add(set);
        }
        Benchmark benchmark = new Benchmark(
                new AbsentModel(settings.declaration(), Integer.MAX_VALUE), used, settings.design(), Ranking.RANDOM);
        require(
                benchmark.settings().positions() == settings.positions()
                        && benchmark.settings().horizon() == settings.horizon(),
                "its settings do not fit the shipped sets that they name");
        return benchmark;
    }
}
