package oneply.lab.skills;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.lab.sets.WeakSelfPlay;
import oneply.lab.statement.Skill;
import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * Makes the pairs of one skill, on the calling thread. They depend on the seed and the sources alone, and asking for
 * fewer gives the first of them.
 */
public final class TwinMaker {
    public static final int MAX_PAIRS = 10_000;

    /** Until then, most men stand at home, where a model can place them without reading the board. */
    private static final int OPENING_PLIES = 16;

    private final Skill skill;
    private final long seed;
    private final int wanted;
    private final Progress progress;
    private final List<Pair> pairs = new ArrayList<>();
    private final Set<String> tried = new HashSet<>();
    private final Balance balance = new Balance();
    private int offers;

    private TwinMaker(Skill skill, long seed, int wanted, Progress progress) {
        if (wanted < 1 || wanted > MAX_PAIRS) {
            throw new BadInputException("the number of pairs must be from 1 to " + MAX_PAIRS + ", not " + wanted + ".");
        }
        this.skill = skill;
        this.seed = Seeds.derive(seed, "twins " + skill.label());
        this.wanted = wanted;
        this.progress = progress;
        progress.update(0, wanted);
    }

    /** Exactly {@code count} pairs from weak self-play: each from a game of its own, with both colours to move. */
    public static List<Pair> fromSelfPlay(Skill skill, long seed, int count, Progress progress) {
        TwinMaker maker = new TwinMaker(skill, seed, count, progress);
        MateSolver solver = new MateSolver();
        for (int game = 0; !maker.done(); game++) {
            maker.takeFromGame("selfplay-" + seed + "-game" + game, Seeds.derive(maker.seed, game), solver);
        }
        return List.copyOf(maker.pairs);
    }

    /** At most {@code count} pairs, each from a position of its own; fewer, or none, if the sets give no more. */
    public static List<Pair> fromSets(Skill skill, List<PositionSet> sets, long seed, int count, Progress progress) {
        record Entry(String set, LabelledPosition position) {}
        TwinMaker maker = new TwinMaker(skill, seed, count, progress);
        List<Entry> entries = new ArrayList<>();
        sets.forEach(set -> set.positions().forEach(position -> entries.add(new Entry(set.name(), position))));
        // Mates of the skill's own length come first, since they give twins far more often.
        entries.sort(Comparator.<Entry, Boolean>comparing(entry ->
                        !Integer.valueOf(skill.mateIn()).equals(entry.position().mateIn()))
                .thenComparingLong(
                        entry -> Seeds.derive(maker.seed, entry.position().fen())));
        for (int i = 0; i < entries.size() && !maker.done(); i++) {
            Entry entry = entries.get(i);
            Pair.Source source = new Pair.Source(
                    entry.set() + "/" + entry.position().id(), entry.position().position());
            maker.take(
                    maker.candidates(source),
                    Seeds.derive(maker.seed, source.position().key()));
        }
        maker.takeTheRest();
        return List.copyOf(maker.pairs);
    }

    private boolean done() {
        return pairs.size() == wanted;
    }

    private void takeFromGame(String game, long gameSeed, MateSolver solver) {
        Random random = Seeds.random(gameSeed);
        List<Position> positions = WeakSelfPlay.play(random);
        // Balancing drops every other offer, so the colours take turns in twos.
        Color turn = offers / 2 % 2 == 0 ? Color.WHITE : Color.BLACK;
        List<Integer> plies = new ArrayList<>();
        for (int ply = OPENING_PLIES; ply < positions.size(); ply++) {
            if (positions.get(ply).turn() == turn && !positions.get(ply).inCheck()) {
                plies.add(ply);
            }
        }
        Seeds.shuffle(plies, random);
        List<Pair> candidates = new ArrayList<>();
        for (int ply : plies) {
            Position position = positions.get(ply);
            int mateIn = skill.mateIn();
            if (mateIn == 0 || solver.fastestMate(position, mateIn).orElse(0) == mateIn) {
                candidates.addAll(candidates(new Pair.Source(game + "-ply" + ply, position)));
            }
            // Only balancing gains from a wider choice.
            if (!candidates.isEmpty() && !skill.needsLookahead()) {
                break;
            }
        }
        take(candidates, random.nextLong());
    }

    private List<Pair> candidates(Pair.Source source) {
        return tried.add(source.position().key()) ? Candidates.of(skill, source) : List.of();
    }

    /** One of the candidates at most becomes a pair, now or later. */
    private void take(List<Pair> candidates, long lots) {
        if (candidates.isEmpty()) {
            return;
        }
        offers++;
        Random random = Seeds.random(lots);
        List<Pair> shuffled = new ArrayList<>(candidates);
        Seeds.shuffle(shuffled, random);
        if (skill.needsLookahead()) {
            balance.offer(shuffled).ifPresent(this::add);
        } else {
            add(draw(shuffled, random));
        }
    }

    private void takeTheRest() {
        while (!done()) {
            Optional<Pair> next = balance.next();
            if (next.isEmpty()) {
                return;
            }
            add(next.get());
        }
    }

    private void add(Pair pair) {
        pairs.add(pair);
        progress.update(pairs.size(), wanted);
    }

    /** Draws a kind of pair first, or the commonest kind would crowd out the others. */
    private Pair draw(List<Pair> shuffled, Random random) {
        Function<Pair, Object> kind =
                skill == Skill.LEGAL ? TwinMaker::blocked : pair -> pair.yes().origin();
        List<List<Pair>> kinds = List.copyOf(shuffled.stream()
                .collect(groupingBy(kind, LinkedHashMap::new, toList()))
                .values());
        return kinds.get(random.nextInt(kinds.size())).get(0);
    }

    /** Whether a blocker forbids the move, and not a pin. */
    static boolean blocked(Pair pair) {
        Move move = pair.claim().move();
        long path = Attacks.between(move.from().ordinal(), move.to().ordinal());
        return (path >>> pair.no().square().ordinal() & 1) != 0;
    }
}
