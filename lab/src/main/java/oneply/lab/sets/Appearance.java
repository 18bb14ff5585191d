package oneply.lab.sets;

import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/**
 * What can be told about a position at a glance, with no search.
 *
 * @param material both sides' together, in pawns
 * @param lead the mover's material less the opponent's
 */
record Appearance(
        Color turn,
        boolean inCheck,
        int moveNumber,
        int men,
        int material,
        int lead,
        int moves,
        int checks,
        int captures) {
    static Appearance of(Position position) {
        int men = 0;
        int material = 0;
        int lead = 0;
        for (Square square : Square.values()) {
            Piece piece = position.pieceAt(square).orElse(null);
            if (piece != null) {
                int worth = worth(piece.role());
                men++;
                material += worth;
                lead += piece.color() == position.turn() ? worth : -worth;
            }
        }
        int moves = 0;
        int checks = 0;
        int captures = 0;
        for (Move move : position.legalMoves()) {
            moves++;
            checks += position.givesCheck(move) ? 1 : 0;
            captures += position.captured(move).isPresent() ? 1 : 0;
        }
        return new Appearance(
                position.turn(),
                position.inCheck(),
                position.fullmoveNumber(),
                men,
                material,
                lead,
                moves,
                checks,
                captures);
    }

    static int worth(Role role) {
        return switch (role) {
            case PAWN -> 1;
            case KNIGHT, BISHOP -> 3;
            case ROOK -> 5;
            case QUEEN -> 9;
            case KING -> 0;
        };
    }

    /** The features that must agree exactly for two positions to count as alike. */
    record Kind(Color turn, boolean inCheck, int checks) {}

    Kind kind() {
        return new Kind(turn, inCheck, checks);
    }

    /** A squared distance over the other features, each weighted by about the inverse of its spread. */
    int distance(Appearance other) {
        return square(moveNumber - other.moveNumber)
                + square(3 * (men - other.men))
                + square(material - other.material)
                + square(2 * (lead - other.lead))
                + square(2 * (moves - other.moves))
                + square(5 * (captures - other.captures));
    }

    private static int square(int value) {
        return value * value;
    }
}
