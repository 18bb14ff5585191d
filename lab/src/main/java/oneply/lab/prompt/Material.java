package oneply.lab.prompt;

import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** The customary piece values, in pawns. */
public final class Material {
    private Material() {}

    /** What the move captures, or 0. */
    public static int captured(Position position, Move move) {
        return position.captured(move).map(Material::value).orElse(0);
    }

    /** Such as "White 12, Black 9". */
    static String count(Position position) {
        return "White " + of(position, Color.WHITE) + ", Black " + of(position, Color.BLACK);
    }

    /** How far the side that moves is ahead once it has. */
    public static int leadAfter(Position position, Move move) {
        Position after = position.play(move);
        return of(after, position.turn()) - of(after, after.turn());
    }

    static int of(Position position, Color color) {
        int total = 0;
        for (Square square : Square.values()) {
            total += position.pieceAt(square)
                    .filter(piece -> piece.color() == color)
                    .map(piece -> value(piece.role()))
                    .orElse(0);
        }
        return total;
    }

    private static int value(Role role) {
        return switch (role) {
            case PAWN -> 1;
            case KNIGHT, BISHOP -> 3;
            case ROOK -> 5;
            case QUEEN -> 9;
            case KING -> 0;
        };
    }
}
