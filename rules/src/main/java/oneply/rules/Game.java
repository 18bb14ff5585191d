package oneply.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A starting position and the legal moves played from it. Immutable; a longer game shares its past with this one. */
public final class Game {
    private static final int FIFTY_MOVES_IN_PLIES = 100;

    private final Position start;
    private final Position position;
    private final @Nullable Game previous;
    private final @Nullable Move lastMove;
    private final int plies;

    private Game(Position start, Position position, @Nullable Game previous, @Nullable Move lastMove) {
        this.start = start;
        this.position = position;
        this.previous = previous;
        this.lastMove = lastMove;
        this.plies = previous == null ? 0 : previous.plies + 1;
    }

    public static Game from(Position start) {
        return new Game(start, start, null, null);
    }

    /** Plays a legal move. A drawn {@link #ending()} does not forbid it, since people play on past unclaimed draws. */
    public Game play(Move move) {
        return new Game(start, position.play(move), this, move);
    }

    public Position start() {
        return start;
    }

    public Position position() {
        return position;
    }

    public int plies() {
        return plies;
    }

    public List<Move> moves() {
        List<Move> moves = new ArrayList<>(plies);
        for (Game game = this; game != null && game.lastMove != null; game = game.previous) {
            moves.add(game.lastMove);
        }
        Collections.reverse(moves);
        return Collections.unmodifiableList(moves);
    }

    /** Why the game is over in its current position, if it is. */
    public Optional<Ending> ending() {
        if (position.legalMoveCount() == 0) {
            return Optional.of(position.inCheck() ? Ending.CHECKMATE : Ending.STALEMATE);
        } else if (occurrences() >= 3) {
            return Optional.of(Ending.REPETITION);
        } else if (position.halfmoveClock() >= FIFTY_MOVES_IN_PLIES) {
            return Optional.of(Ending.FIFTY_MOVES);
        }
        return nobodyCanMate(position.board()) ? Optional.of(Ending.INSUFFICIENT_MATERIAL) : Optional.empty();
    }

    /** {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, or {@code *} while the rules have not ended the game. */
    public String result() {
        if (position.isCheckmate()) {
            return position.turn() == Color.BLACK ? "1-0" : "0-1";
        }
        return ending().isPresent() ? "1/2-1/2" : "*";
    }

    /** How often the position has stood. None from before the last capture or pawn move can match. */
    private int occurrences() {
        int count = 0;
        int earliest = plies - position.halfmoveClock();
        for (Game game = this; game != null && game.plies >= earliest; game = game.previous) {
            count += game.position.repeats(position) ? 1 : 0;
        }
        return count;
    }

    /** Beside the kings there is one knight at most, or only bishops that all stand on one colour. */
    private static boolean nobodyCanMate(Board board) {
        if ((board.pawns | board.straight) != 0) {
            return false;
        } else if (board.knights != 0) {
            return !Bitboards.several(board.knights | board.diagonal);
        }
        return (board.diagonal & Bitboards.DARK) == 0 || (board.diagonal & ~Bitboards.DARK) == 0;
    }
}
