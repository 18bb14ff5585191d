package oneply.store.sets.formats;

import java.util.List;
import java.util.stream.Collectors;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** What a file says about its position: a second, independent label to hold against the search. */
public sealed interface Claim {
    enum Outcome {
        AGREED,
        DISAGREED,
        /** The mate that is claimed lies beyond the horizon, and search finds no faster one. */
        BEYOND_HORIZON,
        /** No mate for the mover is claimed and none is found, which says nothing about the published move. */
        NOT_A_MATE,
        UNPUBLISHED
    }

    /**
     * A claim held against the search.
     *
     * @param reason empty unless the outcome is a disagreement
     */
    record Verdict(Outcome outcome, String reason) {
        static Verdict of(Outcome outcome) {
            return new Verdict(outcome, "");
        }

        static Verdict against(String published, LabelledPosition found) {
            String search = found.mateIn() == null
                    ? "no mate within " + found.horizon()
                    : "mate in " + found.mateIn() + " by " + spelled(found.keys());
            return new Verdict(Outcome.DISAGREED, "published: " + published + "; search finds " + search);
        }
    }

    Verdict check(LabelledPosition found);

    /** The claim of a solution that led to {@code end}: a mate if it ends with the solver giving one. */
    static Claim ofSolution(List<Move> firstMoves, int plies, Position end) {
        return end.isCheckmate() && plies % 2 == 1
                ? new Mate((plies + 1) / 2, firstMoves)
                : new NoMate("a line from " + spelled(firstMoves) + " that does not end in mate");
    }

    record None() implements Claim {
        @Override
        public Verdict check(LabelledPosition found) {
            return Verdict.of(Outcome.UNPUBLISHED);
        }
    }

    /** Agreement needs the same distance, and each published move, if any, among the keys. */
    record Mate(int moves, List<Move> keys) implements Claim {
        @Override
        public Verdict check(LabelledPosition found) {
            Integer mateIn = found.mateIn();
            if (mateIn == null && moves > found.horizon()) {
                return Verdict.of(Outcome.BEYOND_HORIZON);
            }
            return mateIn != null && mateIn == moves && found.keys().containsAll(keys)
                    ? Verdict.of(Outcome.AGREED)
                    : Verdict.against("mate in " + moves + (keys.isEmpty() ? "" : " by " + spelled(keys)), found);
        }
    }

    /** Best moves with no word on mate. */
    record BestMoves(List<Move> moves) implements Claim {
        @Override
        public Verdict check(LabelledPosition found) {
            if (found.mateIn() == null) {
                return Verdict.of(Outcome.NOT_A_MATE);
            }
            return found.keys().containsAll(moves)
                    ? Verdict.of(Outcome.AGREED)
                    : Verdict.against("best move " + spelled(moves), found);
        }
    }

    /** A solution that only wins material, or a mover who is to be mated. Any mate for the mover contradicts it. */
    record NoMate(String published) implements Claim {
        @Override
        public Verdict check(LabelledPosition found) {
            return found.mateIn() == null ? Verdict.of(Outcome.NOT_A_MATE) : Verdict.against(published, found);
        }
    }

    /** A solution that cannot be right whatever the search finds, such as an illegal move. */
    record Impossible(String published) implements Claim {
        @Override
        public Verdict check(LabelledPosition found) {
            return Verdict.against(published, found);
        }
    }

    /** The claim of a signed mate distance, as EPD writes it; null or 0 claims nothing. */
    static Claim ofDistance(@Nullable Integer moves, List<Move> keys) {
        if (moves == null || moves == 0) {
            return keys.isEmpty() ? new None() : new BestMoves(keys);
        }
        return moves > 0 ? new Mate(moves, keys) : new NoMate("the side to move is mated in " + -moves);
    }

    private static String spelled(List<Move> moves) {
        return moves.stream().map(Move::uci).collect(Collectors.joining(" or "));
    }
}
