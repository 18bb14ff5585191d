package oneply.lab.prompt;

import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Square;

/** The board as text, White at the bottom. It has no frame, because a frame's corners would read as check marks. */
public final class Diagram {
    private Diagram() {}

    public static String of(Position position) {
        StringBuilder text = new StringBuilder(180);
        for (int rank = 7; rank >= 0; rank--) {
            text.append(rank + 1);
            for (int file = 0; file < 8; file++) {
                char symbol = position.pieceAt(Square.of(file, rank))
                        .map(Piece::symbol)
                        .orElse('.');
                text.append(' ').append(symbol);
            }
            text.append('\n');
        }
        return text.append("  a b c d e f g h").toString();
    }
}
