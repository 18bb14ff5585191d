package oneply.store.sets.formats;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import oneply.lab.sets.OrdinaryPositions;
import oneply.rules.ChessInputException;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnReader;
import oneply.store.sets.InOrder;
import oneply.store.sets.Solvers;
import org.jspecify.annotations.Nullable;

/**
 * Positions from PGN. A short line from a set-up position is a puzzle and its solution. Any other game gives one
 * position unless all are asked for, since positions of one game are not independent.
 */
final class PgnRows implements InOrder.Tasks<Row> {
    private static final int LONGEST_PUZZLE = 20;
    private static final int DEEPEST_SCAN = 3;

    private final PgnReader games;
    private final int scanDepth;
    private final PgnChoice choice;
    private final Deque<Supplier<Row>> waiting = new ArrayDeque<>();
    private boolean ended;

    PgnRows(Reader text, int horizon, PgnChoice choice) {
        this.games = new PgnReader(text);
        this.scanDepth = Math.min(horizon, DEEPEST_SCAN);
        this.choice = choice;
    }

    /** Where the moves in a table's cell lead, as in a list of openings. */
    static Position endOf(String movetext) {
        PgnEntry entry = nextOf(new PgnReader(new StringReader(movetext)));
        if (entry instanceof PgnEntry.Read read) {
            return read.pgn().game().position();
        }
        throw new ChessInputException(
                entry instanceof PgnEntry.Refused refused
                        ? refused.reason()
                        : ChessInputException.quote(movetext) + " is not PGN");
    }

    @Override
    public @Nullable Supplier<Row> next() {
        while (waiting.isEmpty() && !ended) {
            PgnEntry entry = nextOf(games);
            ended = entry == null;
            if (entry instanceof PgnEntry.Read read) {
                take(read.line(), read.pgn().game());
            } else if (entry instanceof PgnEntry.Refused refused) {
                add(new Row.Bad(refused.line(), "game " + refused.name() + ": " + refused.reason()));
            } else if (games.strayLines() > 0) {
                add(new Row.Bad(
                        games.firstStrayLine(),
                        "text outside any game, on " + games.strayLines() + " line(s) from here on"));
            }
        }
        return waiting.poll();
    }

    private void take(long line, Game game) {
        List<Move> moves = game.moves();
        List<Position> positions = new ArrayList<>(List.of(game.start()));
        moves.forEach(move -> positions.add(positions.get(positions.size() - 1).play(move)));
        if (choice == PgnChoice.ORDINARY) {
            waiting.add(() -> ordinary(line, positions));
            return;
        }
        if (moves.size() <= LONGEST_PUZZLE && !game.start().equals(Position.start())) {
            // If the second player mates, the first move is the opponent's, as on Lichess.
            int first =
                    !moves.isEmpty() && moves.size() % 2 == 0 && game.position().isCheckmate() ? 1 : 0;
            add(row(line, first, positions.get(first), claim(moves.subList(first, moves.size()), game.position())));
            return;
        }
        if (moves.isEmpty()) {
            add(new Row.Bad(line, "the game has no moves and no FEN tag"));
            return;
        }
        List<Position> playable =
                game.position().legalMoveCount() == 0 ? positions.subList(0, moves.size()) : positions;
        if (choice == PgnChoice.EVERY) {
            for (int ply = 0; ply < playable.size(); ply++) {
                add(row(line, ply, playable.get(ply), new Claim.None()));
            }
        } else {
            waiting.add(() -> firstMateElseLast(line, playable));
        }
    }

    private static Claim claim(List<Move> solution, Position end) {
        if (solution.isEmpty()) {
            return new Claim.None();
        }
        // Books often print the key move alone, so a line that stops short of mate does not deny one.
        List<Move> key = List.of(solution.get(0));
        return end.isCheckmate() ? Claim.ofSolution(key, solution.size(), end) : new Claim.BestMoves(key);
    }

    private Row firstMateElseLast(long line, List<Position> positions) {
        int ply = 0;
        while (ply < positions.size() - 1
                && Solvers.ofThisThread()
                        .fastestMate(positions.get(ply), scanDepth)
                        .isEmpty()) {
            ply++;
        }
        return row(line, ply, positions.get(ply), new Claim.None());
    }

    private static Row ordinary(long line, List<Position> positions) {
        OptionalInt ply = OrdinaryPositions.drawFrom(positions);
        return ply.isPresent()
                ? row(line, ply.getAsInt(), positions.get(ply.getAsInt()), new Claim.None())
                : new Row.Bad(
                        line,
                        "the game has no ordinary position: one from move 12 on, with level material and a choice of moves");
    }

    private static Row row(long line, int ply, Position position, Claim claim) {
        return new Row.Usable(line, "line" + line + "-ply" + ply, position, claim, null);
    }

    private void add(Row row) {
        waiting.add(() -> row);
    }

    private static @Nullable PgnEntry nextOf(PgnReader reader) {
        try {
            return reader.next().orElse(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
