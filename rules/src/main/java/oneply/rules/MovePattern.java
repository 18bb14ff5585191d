package oneply.rules;

import static oneply.rules.ChessInputException.quote;

import org.jspecify.annotations.Nullable;

/** What a written move says: a destination, and perhaps the piece, parts of its origin and a promotion. */
final class MovePattern {
    private static final int ANY = -1;
    private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
    private static final String FIGURINE_LETTERS = "KQRBNPKQRBNP";

    private static final String[] EN_PASSANT = {"e.p.", "e.p", "ep"};

    private final Square to;
    private @Nullable Role role;
    private @Nullable Role promotion;
    private int fromFile = ANY;
    private int fromRank = ANY;
    private boolean castles;
    private boolean captures;

    private MovePattern(Square to) {
        this.to = to;
    }

    static MovePattern read(Position position, String text) {
        String core = core(text);
        if (core.equals("OO") || core.equals("OOO")) {
            MovePattern castle = new MovePattern(position.square(core.length() == 2 ? 6 : 2));
            castle.role = Role.KING;
            castle.castles = true;
            return castle;
        }
        Role promotion = core.isEmpty() ? null : Role.ofLetter(core.charAt(core.length() - 1));
        int destination = core.length() - (promotion == null ? 2 : 3);
        Square to = Square.named(core, destination);
        if (to == null) {
            throw notAMove(text);
        }
        MovePattern pattern = new MovePattern(to);
        pattern.promotion = promotion;
        pattern.captures = text.indexOf('x') >= 0;
        if (pattern.readOrigin(core) != destination) {
            throw notAMove(text);
        }
        return pattern;
    }

    /** The text without marks and separators, with letters for figurines and for the zeros of castling. */
    private static String core(String text) {
        String move = text.trim();
        int end = move.length();
        while (end > 0 && "+#!?".indexOf(move.charAt(end - 1)) >= 0) {
            end--;
        }
        for (String enPassant : EN_PASSANT) {
            end -= move.startsWith(enPassant, end - enPassant.length()) ? enPassant.length() : 0;
        }
        StringBuilder core = new StringBuilder();
        for (int i = 0; i < end; i++) {
            char c = move.charAt(i);
            if (FIGURINES.indexOf(c) >= 0) {
                core.append(FIGURINE_LETTERS.charAt(FIGURINES.indexOf(c)));
            } else if (c == '0' || c == 'o') {
                core.append('O');
            } else if (i == 0 || "x:=/+ -\u2013\u2011".indexOf(c) < 0) {
                core.append(c);
            }
        }
        return core.toString();
    }

    /** Reads what stands before the destination and returns where that ends. */
    private int readOrigin(String core) {
        int limit = core.length() - (promotion == null ? 2 : 3);
        int at = 0;
        if (at < limit && "PNBRQK".indexOf(core.charAt(at)) >= 0) {
            role = Role.ofLetter(core.charAt(at++));
        }
        if (at < limit && core.charAt(at) >= 'a' && core.charAt(at) <= 'h') {
            fromFile = core.charAt(at++) - 'a';
        }
        if (at < limit && core.charAt(at) >= '1' && core.charAt(at) <= '8') {
            fromRank = core.charAt(at++) - '1';
        }
        if (role == null && (fromFile == ANY || fromRank == ANY)) {
            role = Role.PAWN;
        }
        if (role == Role.PAWN && fromFile == ANY) {
            fromFile = to.file();
        }
        return at;
    }

    Move onlyMatch(Position position, String text) {
        Move match = null;
        for (long rest = position.board().ours; rest != 0; rest &= rest - 1) {
            Move move = new Move(position.square(Bitboards.first(rest)), to, promotion);
            if (fits(position, move)) {
                if (match != null) {
                    throw new ChessInputException(quote(text) + " is ambiguous in " + position + ": write "
                            + San.bare(position, match) + " or " + San.bare(position, move));
                }
                match = move;
            }
        }
        if (match == null) {
            throw new ChessInputException(quote(text) + " is not a legal move in " + position);
        }
        return match;
    }

    private boolean fits(Position position, Move move) {
        return (fromFile == ANY || fromFile == move.from().file())
                && (fromRank == ANY || fromRank == move.from().rank())
                && (role == null || role == position.board().roleAt(position.index(move.from())))
                && position.isLegal(move)
                && (role != Role.KING || castles == position.isCastle(move))
                && (!captures || position.captured(move).isPresent());
    }

    private static ChessInputException notAMove(String text) {
        return new ChessInputException(quote(text) + " is not a move in algebraic notation, such as Nf3 or exd8=Q");
    }
}
