package oneply.lab.sets;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import oneply.rules.Move;
import oneply.rules.Position;

/** A rule that finds many mates without looking ahead. A score that one of them earns shows no foresight. */
public enum Shortcut {
    /** Any check. */
    CHECK_SPOTTER,
    /** The check that leaves the opponent the fewest legal moves. */
    FEWEST_REPLIES;

    /** The moves among which this rule draws uniformly, in the order offered: all of them if none gives check. */
    public List<Move> candidates(Position position, List<Move> offered) {
        List<Move> best = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        for (Move move : offered) {
            if (!position.givesCheck(move)) {
                continue;
            }
            int replies = this == FEWEST_REPLIES ? position.play(move).legalMoveCount() : 0;
            if (replies < fewest) {
                fewest = replies;
                best.clear();
            }
            if (replies == fewest) {
                best.add(move);
            }
        }
        return List.copyOf(best.isEmpty() ? offered : best);
    }

    /** The exact probability that this rule picks a key. At least one move must be offered. */
    public double expectedScore(Position position, List<Move> offered, Collection<Move> keys) {
        if (offered.isEmpty()) {
            throw new IllegalArgumentException("no move is offered");
        }
        List<Move> candidates = candidates(position, offered);
        double hits = 0;
        for (Move move : candidates) {
            hits += keys.contains(move) ? 1 : 0;
        }
        return hits / candidates.size();
    }
}
