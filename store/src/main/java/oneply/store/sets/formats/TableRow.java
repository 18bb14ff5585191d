package oneply.store.sets.formats;

import static oneply.rules.ChessInputException.quote;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import oneply.rules.ChessInputException;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.store.sets.formats.Lines.Line;
import org.jspecify.annotations.Nullable;

/** One row of a table: a Lichess puzzle if it has moves, else a position or the end of a game. */
final class TableRow {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern ALTERNATIVES = Pattern.compile("\\|");
    // No rating has three decimals, so 1.500 is fifteen hundred, like 1,500 and 1 500.
    private static final Pattern THOUSANDS_MARK = Pattern.compile("^(\\d)[,. '’\ufffd](?=\\d{3}([.,]0+)?$)");

    private TableRow() {}

    static Row parse(Line line, Columns columns) {
        List<String> cells = Cells.split(line.text(), columns.separator());
        String id = cell(cells, columns.id()).isEmpty() ? null : cell(cells, columns.id());
        if (columns.fen() == Columns.ABSENT) {
            Position end = PgnRows.endOf(required(cells, columns.pgn(), "PGN"));
            return new Row.Usable(line.number(), id, end, new Claim.None(), null);
        }
        Epd epd = Epd.parse(required(cells, columns.fen(), "FEN"));
        List<String> warnings = new ArrayList<>();
        Integer rating = wholeNumber(cell(cells, columns.rating()), "rating", warnings);
        if (columns.moves() != Columns.ABSENT) {
            return puzzle(
                    line.number(), id, epd.position(), required(cells, columns.moves(), "Moves"), rating, warnings);
        }
        if (columns.pgn() == Columns.ABSENT && cells.stream().anyMatch(Columns::isUciMoves)) {
            throw new ChessInputException("it holds moves in a column that is not named Moves. Name it so if the first"
                    + " move is the opponent's, as on Lichess; delete it if the FEN is the position to solve");
        }
        Claim claim = columns.mateIn() == Columns.ABSENT && columns.bestMove() == Columns.ABSENT
                ? epd.claim()
                : Epd.claim(
                        epd.position(),
                        cell(cells, columns.bestMove()),
                        wholeNumber(cell(cells, columns.mateIn()), "mate distance", warnings));
        return new Row.Usable(line.number(), id == null ? epd.id() : id, epd.position(), claim, rating, warnings);
    }

    /** Lichess gives the position before the opponent's move; the solution starts at the second move. */
    private static Row puzzle(
            long line,
            @Nullable String id,
            Position before,
            String text,
            @Nullable Integer rating,
            List<String> warnings) {
        List<String> plies = SPACES.splitAsStream(LostMarks.inMoves(text).toLowerCase(Locale.ROOT))
                .toList();
        Position position = before.play(alternatives(before, plies, 0).get(0));
        if (plies.size() % 2 == 1) {
            throw new ChessInputException("Moves has an odd number of moves (" + plies.size() + "). A Lichess row has"
                    + " the opponent's move, then a solution that ends with the solver's");
        }
        Position end = position;
        for (int ply = 1; ply < plies.size(); ply++) {
            end = end.play(alternatives(end, plies, ply).get(0));
        }
        Claim claim = Claim.ofSolution(alternatives(position, plies, 1), plies.size() - 1, end);
        return new Row.Usable(line, id, position, claim, rating, warnings);
    }

    /** Some collections write equally good moves as {@code a|b}. All count for the key; elsewhere the first is played. */
    private static List<Move> alternatives(Position position, List<String> plies, int ply) {
        List<Move> moves = new ArrayList<>();
        try {
            for (String uci : ALTERNATIVES.split(plies.get(ply), -1)) {
                if (ply == 1 || moves.isEmpty()) {
                    moves.add(position.parseUci(uci));
                }
            }
        } catch (ChessInputException e) {
            throw new ChessInputException(
                    "move " + (ply + 1) + " of " + quote(String.join(" ", plies)) + ": " + e.getMessage());
        }
        return moves;
    }

    private static @Nullable Integer wholeNumber(String cell, String what, List<String> warnings) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
        String plain = THOUSANDS_MARK.matcher(text).replaceFirst("$1").replace(',', '.');
        try {
            return cell.isEmpty() ? null : new BigDecimal(plain).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            warnings.add(unreadable(what, cell));
            return null;
        }
    }

    static String unreadable(String what, String cell) {
        return "the " + what + " " + quote(cell) + " is not a whole number, and was left out";
    }

    private static String required(List<String> cells, int index, String name) {
        if (cell(cells, index).isEmpty()) {
            throw new ChessInputException("no " + name + " in column " + (index + 1));
        }
        return cells.get(index);
    }

    private static String cell(List<String> cells, int index) {
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }
}
