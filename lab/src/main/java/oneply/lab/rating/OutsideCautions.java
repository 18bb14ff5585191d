package oneply.lab.rating;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import oneply.lab.run.Seeds;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.pgn.PgnEntry;

/** Notices what a file's pairs may hide: unlike openings, repeated games, missing rounds and engine faults. */
final class OutsideCautions {
    /** The Termination tags with which tournament managers score a fault as a loss. */
    private static final Set<String> FAULTS =
            Set.of("abandoned", "stalled connection", "illegal move", "rules infraction", "time forfeit");

    private static final int PLIES_OF_ANY_BOOK = 2;

    private final Set<Long> seen = new HashSet<>();
    private int pairs;
    private int unlike;
    private int repeated;
    private int faults;
    private int matches;
    private long missingRound = -1;

    /**
     * What is kept of one game.
     *
     * @param unmarkedStart its first moves, if neither a FEN nor a comment shows where its opening ends
     * @param fingerprint 0 if the file gives no moves
     */
    record Traits(List<Move> unmarkedStart, long fingerprint, boolean fault) {
        static Traits of(PgnEntry entry) {
            if (!(entry instanceof PgnEntry.Read read)) {
                return new Traits(List.of(), 0, false);
            }
            Game game = read.pgn().game();
            List<Move> moves = game.moves();
            boolean marked = !game.start().equals(Position.start())
                    || read.pgn().comments().getOrDefault(1, "").strip().equals(OutsideGames.BOOK_COMMENT);
            long fingerprint = Seeds.derive(
                    0,
                    entry.tags().get("White") + game.start().key() + read.pgn().result());
            for (Move move : moves) {
                fingerprint = Seeds.derive(fingerprint, move.uci());
            }
            return new Traits(
                    marked ? List.of() : List.copyOf(moves.subList(0, Math.min(PLIES_OF_ANY_BOOK, moves.size()))),
                    moves.isEmpty() ? 0 : fingerprint,
                    FAULTS.contains(entry.tags().getOrDefault("Termination", "").toLowerCase(Locale.ROOT)));
        }
    }

    void add(OutsideMatch match) {
        matches++;
        long lastRound = -1;
        for (List<OutsideGame> pair : match.pairs()) {
            Traits first = pair.get(0).traits();
            Traits second = pair.get(1).traits();
            long both = first.fingerprint + second.fingerprint;
            pairs++;
            unlike += first.unmarkedStart.equals(second.unmarkedStart) ? 0 : 1;
            repeated += both == 0 || seen.add(both) ? 0 : 1;
            faults += (first.fault ? 1 : 0) + (second.fault ? 1 : 0);
            if (lastRound >= 0 && pair.get(0).round() > lastRound + 1 && missingRound < 0) {
                missingRound = lastRound + 1;
            }
            lastRound = Math.max(lastRound, pair.get(1).round());
        }
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (matches > 1) {
            sentences.add(
                    "the file holds " + matches
                            + " matches, and their pairs are added. That is sound only if the players and the conditions were the same in all.");
        }
        if (unlike > 0) {
            sentences.add("the games do not pair up by opening: in " + unlike + " of " + pairs
                    + " pairs they begin with different moves, and none is marked as book. They were paired in order,"
                    + " which is sound only if the match had no book.");
        }
        if (repeated > 0) {
            sentences.add(repeated + " of " + pairs + " pairs repeat an earlier one move for move. If they are copies,"
                    + " and were not played again, the interval is too narrow.");
        }
        if (missingRound >= 0) {
            sentences.add("round " + missingRound + " is missing. If games were dropped because of how they went, or"
                    + " because they were still being played, the interval may not hold.");
        }
        if (faults > 0) {
            sentences.add("games ended by a crash, an illegal move or the clock count as the file scores them: "
                    + faults + " of " + 2 * pairs + ".");
        }
        return sentences;
    }
}
