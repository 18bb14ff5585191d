package oneply.rules;

import static oneply.rules.ChessInputException.quote;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Forsyth-Edwards Notation. */
public final class Fen {
    /** Far beyond any game, and far enough from overflow. */
    private static final int MOST_CLOCK_DIGITS = 6;

    private Fen() {}

    /**
     * Reads a FEN. The clocks may be absent (0 and 1), a move number of 0 reads as 1, and a final semicolon is ignored.
     *
     * @throws ChessInputException if the text is malformed or the position is illegal
     */
    public static Position parse(String text) {
        List<String> fields = fields(text);
        if (fields.size() < 4 || fields.size() > 6) {
            throw new ChessInputException("a FEN has 4 to 6 fields (pieces, side to move, castling, en passant and two"
                    + " clocks), but " + quote(text) + " has " + fields.size());
        }
        Setup setup = pieces(fields.get(0));
        Color turn = turn(fields.get(1));
        castling(fields.get(2), setup);
        int clock = fields.size() > 4 ? number(fields.get(4), "halfmove clock") : 0;
        int moveNumber = fields.size() > 5 ? number(fields.get(5), "move number") : 1;
        return setup.toPosition(turn, enPassant(fields.get(3)), clock, Math.max(1, moveNumber));
    }

    /** All six fields, with an en passant square only when the capture is legal. */
    public static String write(Position position) {
        return key(position)
                .append(' ')
                .append(position.halfmoveClock())
                .append(' ')
                .append(position.fullmoveNumber())
                .toString();
    }

    static StringBuilder key(Position position) {
        StringBuilder fen = new StringBuilder(90);
        appendPieces(position, fen);
        fen.append(position.turn() == Color.WHITE ? "w " : "b ");
        fen.append(position.canCastleKingside(Color.WHITE) ? "K" : "");
        fen.append(position.canCastleQueenside(Color.WHITE) ? "Q" : "");
        fen.append(position.canCastleKingside(Color.BLACK) ? "k" : "");
        fen.append(position.canCastleQueenside(Color.BLACK) ? "q" : "");
        fen.append(position.board().castling == 0 ? "- " : " ");
        return fen.append(position.enPassant().map(Square::toString).orElse("-"));
    }

    private static void appendPieces(Position position, StringBuilder fen) {
        Board board = position.board();
        long white = position.turn() == Color.WHITE ? board.ours : board.theirs;
        // The board is turned over for Black, and a FEN begins at the eighth rank.
        int flip = position.turn() == Color.WHITE ? 56 : 0;
        char[] text = new char[72];
        int length = 0;
        for (int place = 0; place < 64; place++) {
            Role role = board.roleAt(place ^ flip);
            if (role != null) {
                text[length++] = (white >>> (place ^ flip) & 1) != 0 ? role.letter() : role.smallLetter();
            } else if (length > 0 && text[length - 1] >= '1' && text[length - 1] < '8') {
                text[length - 1]++;
            } else {
                text[length++] = '1';
            }
            if ((place & 7) == 7) {
                text[length++] = place == 63 ? ' ' : '/';
            }
        }
        fen.append(text, 0, length);
    }

    private static List<String> fields(String text) {
        int end = text.length();
        while (end > 0 && (isBlank(text.charAt(end - 1)) || text.charAt(end - 1) == ';')) {
            end--;
        }
        List<String> fields = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= end; i++) {
            if (i == end || isBlank(text.charAt(i))) {
                if (i > start) {
                    fields.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return fields;
    }

    /** A FEN copied from a web page often has no-break spaces, which a Latin-1 file turns into U+FFFD. */
    private static boolean isBlank(char c) {
        return c <= ' ' || c == '\u00a0' || c == '\ufffd';
    }

    private static Setup pieces(String field) {
        Setup setup = new Setup();
        int rank = 7;
        int file = 0;
        for (int i = 0; i <= field.length(); i++) {
            char c = i < field.length() ? field.charAt(i) : '/';
            Role role = Role.ofLetter(c);
            if (rank < 0) {
                throw new ChessInputException("the board has more than 8 ranks");
            } else if (c == '/') {
                if (file != 8) {
                    throw new ChessInputException("rank " + (rank + 1) + " has " + file + " squares, not 8");
                }
                rank--;
                file = 0;
            } else if (c >= '1' && c <= '9') {
                file += c - '0';
            } else if (role == null) {
                throw new ChessInputException(quote(String.valueOf(c)) + " on rank " + (rank + 1) + " is not a piece");
            } else if (file++ < 8) {
                setup.put(new Piece(c < 'a' ? Color.WHITE : Color.BLACK, role), Square.of(file - 1, rank));
            }
        }
        if (rank >= 0) {
            throw new ChessInputException("the board has " + (7 - rank) + " ranks, not 8");
        }
        return setup;
    }

    private static Color turn(String field) {
        if (field.equals("w") || field.equals("W")) {
            return Color.WHITE;
        } else if (field.equals("b") || field.equals("B")) {
            return Color.BLACK;
        }
        throw new ChessInputException("the side to move is " + quote(field) + ", not w or b");
    }

    private static void castling(String field, Setup setup) {
        if (field.equals("-")) {
            return;
        }
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            if ((c >= 'A' && c <= 'H') || (c >= 'a' && c <= 'h')) {
                throw new ChessInputException("the castling rights " + quote(field)
                        + " name files, as in Chess960; only standard chess (KQkq) is supported");
            } else if ("KQkq".indexOf(c) < 0 || field.indexOf(c) != i) {
                throw new ChessInputException("the castling rights are " + quote(field) + ", not - or letters of KQkq");
            }
            setup.allowCastling(c < 'a' ? Color.WHITE : Color.BLACK, c == 'K' || c == 'k');
        }
    }

    private static @Nullable Square enPassant(String field) {
        Square square = field.length() == 2 ? Square.named(field, 0) : null;
        if (square == null && !field.equals("-")) {
            throw new ChessInputException("the en passant field is " + quote(field) + ", not - or a square");
        }
        return square;
    }

    private static int number(String field, String name) {
        int value = 0;
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            if (c < '0' || c > '9' || i == MOST_CLOCK_DIGITS) {
                throw new ChessInputException(
                        "the " + name + " is " + quote(field) + ", not a number from 0 to 999999");
            }
            value = value * 10 + c - '0';
        }
        return value;
    }
}
