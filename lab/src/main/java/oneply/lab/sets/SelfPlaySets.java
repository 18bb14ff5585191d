package oneply.lab.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * Draws positions from weak self-play in matched fours: a mate in three, and the mate in one, mate in two and quiet
 * position that look most like it. So a group cannot be told by its {@link Appearance}. No game is used twice, colours
 * alternate, and in every third four all the mates are hard.
 */
public final class SelfPlaySets {
    public static final List<String> GROUPS = List.of("mate1", "mate2", "mate3", LabelledPosition.QUIET);
    public static final int HORIZON = 3;
    public static final long DEFAULT_SEED = 1;
    public static final int DEFAULT_SIZE = 240;
    public static final int MAX_SIZE = 1000;

    private static final int GAMES_PER_FOUR = 10;
    private static final int SPARE_GAMES = 300;
    private static final int HARD_EVERY = 3;
    private static final int FARTHEST_MATCH = 600;
    private static final int CHECKS_IN_A_HARD_MATE_IN_ONE = 4;
    private static final int NO_MATE = 0;

    private record Quota(Color turn, boolean hard) {}

    /** Keeps a FEN, since up to a million are held at once. */
    private record Candidate(int game, int ply, String fen, Appearance appearance) {
        Position position() {
            return Fen.parse(fen);
        }
    }

    private final long seed;
    private final MateSolver solver = new MateSolver();
    private final List<Candidate> candidates;
    private final Map<Appearance.Kind, List<Candidate>> byKind = new HashMap<>();
    private final Map<Quota, Iterator<Candidate>> anchors = new HashMap<>();
    private final BitSet usedGames = new BitSet();
    private final Set<String> usedPositions = new HashSet<>();

    private SelfPlaySets(long seed, int games) {
        this.seed = seed;
        candidates = new ArrayList<>(IntStream.range(0, games)
                .parallel()
                .mapToObj(this::candidatesOf)
                .flatMap(List::stream)
                .toList());
        Seeds.shuffle(candidates, Seeds.random(Seeds.derive(seed, "order")));
        for (Candidate candidate : candidates) {
            byKind.computeIfAbsent(candidate.appearance.kind(), kind -> new ArrayList<>())
                    .add(candidate);
        }
    }

    /** {@code size} positions for each of {@link #GROUPS}. They depend on the seed and the size alone. */
    public static Map<String, List<LabelledPosition>> generate(long seed, int size, Progress progress) {
        if (size < 1 || size > MAX_SIZE) {
            throw BadInputException.inSetting("per_group", "must be from 1 to " + MAX_SIZE + ", not " + size + ".");
        }
        progress.update(0, size);
        SelfPlaySets source = new SelfPlaySets(seed, SPARE_GAMES + GAMES_PER_FOUR * size);
        Map<String, List<LabelledPosition>> sets = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            Color turn = i % 2 == 0 ? Color.WHITE : Color.BLACK;
            for (LabelledPosition position : source.nextFour(turn, i % HARD_EVERY == 0)) {
                sets.computeIfAbsent(position.group(), group -> new ArrayList<>())
                        .add(position);
            }
            progress.update(i + 1, size);
        }
        return sets;
    }

    // A mate in one is a check, so only positions with a check to give can look like one. Too few of those
    // are themselves in check to be matched.
    private List<Candidate> candidatesOf(int game) {
        List<Position> positions = WeakSelfPlay.play(Seeds.random(Seeds.derive(seed, game)));
        return IntStream.range(0, positions.size())
                .filter(ply -> !positions.get(ply).inCheck())
                .mapToObj(ply ->
                        new Candidate(game, ply, Fen.write(positions.get(ply)), Appearance.of(positions.get(ply))))
                .filter(candidate -> candidate.appearance.checks() > 0
                        && candidate.appearance.moves() > candidate.appearance.checks())
                .toList();
    }

    // Mates in three are the dearest to find, so they lead and the others are matched to them.
    private List<LabelledPosition> nextFour(Color turn, boolean hard) {
        Iterator<Candidate> untried = anchors.computeIfAbsent(new Quota(turn, hard), quota -> candidates.iterator());
        while (untried.hasNext()) {
            Candidate anchor = untried.next();
            if (anchor.appearance.turn() != turn
                    || (hard && anchor.appearance.checks() < CHECKS_IN_A_HARD_MATE_IN_ONE)
                    || !isUnused(anchor)
                    || !fits(anchor, HORIZON, hard)) {
                continue;
            }
            List<Candidate> four = match(anchor, hard);
            if (four != null) {
                four.forEach(member -> usedGames.set(member.game));
                four.forEach(member -> usedPositions.add(member.position().key()));
                return four.stream().map(member -> label(member, HORIZON)).toList();
            }
        }
        throw new FaultException("seed " + seed + " gave too few matching positions. Try another seed.");
    }

    /** The anchor and its nearest neighbour in each other group; null if some group has none close by. */
    private @Nullable List<Candidate> match(Candidate anchor, boolean hard) {
        List<Candidate> neighbours = byKind.getOrDefault(anchor.appearance.kind(), List.of()).stream()
                .filter(other -> anchor.appearance.distance(other.appearance) <= FARTHEST_MATCH)
                .sorted(Comparator.comparingInt(other -> anchor.appearance.distance(other.appearance)))
                .toList();
        List<Candidate> four = new ArrayList<>(List.of(anchor));
        for (int mateIn : new int[] {1, 2, NO_MATE}) {
            Candidate nearest = neighbours.stream()
                    .filter(other -> isUnused(other) && four.stream().noneMatch(member -> member.game == other.game))
                    .filter(other -> fits(other, mateIn, hard))
                    .findFirst()
                    .orElse(null);
            if (nearest == null) {
                return null;
            }
            four.add(nearest);
        }
        return four;
    }

    private boolean isUnused(Candidate candidate) {
        return !usedGames.get(candidate.game)
                && !usedPositions.contains(candidate.position().key());
    }

    // Hardness rests on the keys, which need no deeper search than the mate itself.
    private boolean fits(Candidate candidate, int mateIn, boolean hard) {
        int found = solver.fastestMate(candidate.position(), mateIn == NO_MATE ? HORIZON : mateIn)
                .orElse(NO_MATE);
        return found == mateIn && (mateIn == NO_MATE || label(candidate, mateIn).hard() == hard);
    }

    private LabelledPosition label(Candidate candidate, int horizon) {
        String id = "selfplay-" + seed + "-game" + candidate.game + "-ply" + candidate.ply;
        return LabelledPosition.of(
                id,
                candidate.position(),
                solver.label(candidate.position(), horizon).orElseThrow());
    }
}
