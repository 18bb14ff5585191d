package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import oneply.lab.run.Seeds;
import oneply.lab.sets.Shortcut;
import oneply.lab.sets.WeakSelfPlay;
import oneply.rules.MateLabels;
import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;

/** Mates in two and three from self-play, and some quiet positions, each on a sheet like the benchmark's. */
final class MateExamples {
    private static final int HORIZON = 3;
    private static final int OPTIONS = 12;
    private static final int CARELESS_EVERY = 4;
    /** Searching to three is most of the work, and seldom pays unless some check leaves this few replies. */
    private static final int FEW_REPLIES = 2;

    private static final int SEARCH_ANYWAY_EVERY = 5;
    private static final int KEEP_QUIET_EVERY = 30;

    private final MateSolver solver = new MateSolver();
    private final long seed;
    private final Set<String> excluded;

    /** {@code excluded} holds {@link Position#key() keys}. */
    MateExamples(long seed, Set<String> excluded) {
        this.seed = seed;
        this.excluded = excluded;
    }

    /** They depend on the seed and the game's number alone. */
    List<Example> ofGame(int game) {
        Random random = Seeds.random(Seeds.derive(seed, game));
        List<Example> examples = new ArrayList<>();
        for (Position position :
                game % CARELESS_EVERY == 0 ? WeakSelfPlay.play(random) : CarefulSelfPlay.play(random)) {
            if (wanted(position, random)
                    && !excluded.contains(position.key())
                    && !excluded.contains(position.mirrored().key())) {
                solver.label(position, HORIZON).ifPresent(labels -> examples.add(example(position, labels, random)));
            }
        }
        return examples;
    }

    // A mate in one can be seen, so there is nothing to learn from it.
    private boolean wanted(Position position, Random random) {
        Move tightest = Shortcut.FEWEST_REPLIES
                .candidates(position, position.legalMoves())
                .get(0);
        boolean check = position.givesCheck(tightest);
        boolean deep = (check && position.play(tightest).legalMoveCount() <= FEW_REPLIES)
                || random.nextInt(check ? SEARCH_ANYWAY_EVERY : SEARCH_ANYWAY_EVERY * SEARCH_ANYWAY_EVERY) == 0;
        int mateIn = solver.fastestMate(position, deep ? HORIZON : 2).orElse(0);
        return mateIn > 1 || (mateIn == 0 && deep && random.nextInt(KEEP_QUIET_EVERY) == 0);
    }

    /** Every key, and wrong moves up to a full sheet: checks first, then captures. */
    private static Example example(Position position, MateLabels labels, Random random) {
        List<Move> keys = labels.keys();
        List<Move> wrong = new ArrayList<>(position.legalMoves());
        wrong.removeAll(keys);
        Seeds.shuffle(wrong, random);
        wrong.sort(Comparator.comparingInt(
                move -> position.givesCheck(move) ? 0 : position.captured(move).isPresent() ? 1 : 2));
        List<Move> sheet = new ArrayList<>(keys);
        sheet.addAll(wrong.subList(0, Math.min(wrong.size(), Math.max(OPTIONS / 2, OPTIONS - keys.size()))));
        List<Example.Row> rows = new ArrayList<>();
        for (Move move : sheet) {
            Integer mateIn = labels.mateIn(move);
            int truths = mateIn == null ? 0 : mateIn == 2 ? 0b11 : 0b10;
            rows.add(new Example.Row(MateFacts.of(position, move), keys.contains(move), truths));
        }
        return new Example(rows);
    }
}
