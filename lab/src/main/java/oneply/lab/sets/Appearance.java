package oneply.lab.sets;

import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/**
 * What can be told at a glance, with no search, about a position whose mover is not in check.
 *
 * @param material both sides' together, in pawns
 * @param lead the mover's material less the opponent's
 * @param flights the squares to which the other king could step
 */
record Appearance(
        Color turn, int moveNumber, int men, int material, int lead, int moves, int checks, int captures, int flights) {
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
                position.fullmoveNumber(),
                men,
                material,
                lead,
                moves,
                checks,
                captures,
                flights(position));
    }

    private static int flights(Position position) {
        String fen = Fen.write(position);
        String otherTurn = position.turn() == Color.WHITE ? " b - -" : " w - -";
        Position passed = Fen.parse(fen.substring(0, fen.indexOf(' ')) + otherTurn);
        return (int) passed.legalMoves().stream()
                .filter(move -> passed.pieceAt(move.from()).orElseThrow().role() == Role.KING)
                .count();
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
    record Kind(Color turn, int checks, int flights) {}

    Kind kind() {
        return new Kind(turn, checks, flights);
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
