package oneply.store.sets.formats;

import static oneply.rules.ChessInputException.quote;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import oneply.rules.ChessInputException;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.store.sets.formats.Lines.Line;
import org.jspecify.annotations.Nullable;

/** One row of a table: a Lichess puzzle if it has moves, else a position or the end of a game. */
final class TableRow {
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<!\\S)\\d+\\.+");
    // No rating has three decimals, so 1.500 is fifteen hundred, like 1,500 and 1 500.
    private static final Pattern THOUSANDS_MARK = Pattern.compile("^(\\d)[,. '’\ufffd](?=\\d{3}([.,]0+)?$)");

    private TableRow() {}

    static Row parse(Line line, Columns columns) {
        return parse(line.number(), Cells.split(line.text(), columns.separator()), columns, false);
    }

    /** {@code mayBePlayed} lets an odd number of moves mean that the opponent's has been played, as web apps save it. */
    static Row.Usable parse(long line, List<String> cells, Columns columns, boolean mayBePlayed) {
        String id = cell(cells, columns.id()).isEmpty() ? null : cell(cells, columns.id());
        if (columns.fen() == Columns.ABSENT) {
            Position end = PgnRows.endOf(required(cells, columns.pgn(), "PGN"));
            return new Row.Usable(line, id, end, new Claim.None(), null);
        }
        Epd epd = Epd.parse(required(cells, columns.fen(), "FEN"));
        List<String> warnings = new ArrayList<>();
        Integer rating = wholeNumber(cell(cells, columns.rating()), "rating", warnings);
        if (columns.moves() != Columns.ABSENT) {
            List<String> plies = plies(required(cells, columns.moves(), "Moves"));
            if (plies.isEmpty()) {
                throw new ChessInputException("no move in Moves");
            }
            int first = plies.size() % 2 == 1 && mayBePlayed ? 0 : 1;
            Position position = first == 0
                    ? epd.position()
                    : epd.position()
                            .play(alternatives(epd.position(), plies, 0, 1).get(0));
            return new Row.Usable(line, id, position, solution(position, plies, first), rating, warnings);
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
        return new Row.Usable(line, id == null ? epd.id() : id, epd.position(), claim, rating, warnings);
    }

    static List<String> plies(String moves) {
        String text = LostMarks.inMoves(moves);
        String unnumbered =
                text.indexOf('.') < 0 ? text : MOVE_NUMBER.matcher(text).replaceAll(" ");
        List<String> plies = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(unnumbered, " \t\n\f\r,"); words.hasMoreTokens(); ) {
            plies.add(words.nextToken());
        }
        return plies;
    }

    /** Lichess gives the position before the opponent's move, so that its solution starts at the second. */
    private static Claim solution(Position position, List<String> plies, int first) {
        if ((plies.size() - first) % 2 == 0) {
            throw new ChessInputException("Moves has an odd number of moves (" + plies.size() + "). A Lichess row has"
                    + " the opponent's move, then a solution that ends with the solver's");
        }
        Position end = position;
        for (int ply = first; ply < plies.size(); ply++) {
            end = end.play(alternatives(end, plies, ply, first).get(0));
        }
        List<Move> keys = alternatives(position, plies, first, first);
        // A key move alone does not deny a mate.
        return plies.size() == 1 && !end.isCheckmate()
                ? new Claim.BestMoves(keys)
                : Claim.ofSolution(keys, plies.size() - first, end);
    }

    /**
     * Some collections write equally good moves as {@code a|b}. All count for the key; elsewhere the first is played.
     * A list that begins with the opponent's move is Lichess's, and so in UCI.
     */
    private static List<Move> alternatives(Position position, List<String> plies, int ply, int key) {
        List<Move> moves = new ArrayList<>();
        try {
            for (String move : plies.get(ply).split("\\|", -1)) {
                if (ply == key || moves.isEmpty()) {
                    moves.add(key == 0 ? San.parse(position, move) : position.parseUci(move.toLowerCase(Locale.ROOT)));
                }
            }
        } catch (ChessInputException e) {
            throw new ChessInputException(
                    "move " + (ply + 1) + " of " + quote(String.join(" ", plies)) + ": " + e.getMessage());
        }
        return moves;
    }

    private static @Nullable Integer wholeNumber(String cell, String what, List<String> warnings) {
        try {
            return cell.isEmpty() ? null : Integer.valueOf(cell);
        } catch (NumberFormatException notPlain) {
            return formattedNumber(cell, what, warnings);
        }
    }

    private static @Nullable Integer formattedNumber(String cell, String what, List<String> warnings) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
        String plain = THOUSANDS_MARK.matcher(text).replaceFirst("$1").replace(',', '.');
        try {
            return new BigDecimal(plain).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            warnings.add(unreadable(what, cell));
            return null;
        }
    }

    private static String unreadable(String what, String cell) {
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
