package oneply.lab.prompt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.rules.Color;
import oneply.rules.Position;

/** The labelled lines that the formats share. */
final class StateLines {
    static final String FEN = "FEN: ";
    static final String TURN = "Side to move: ";
    static final String CASTLING = "Castling rights: ";

    private StateLines() {}

    static String turn(Position position) {
        return TURN + nameOf(position.turn());
    }

    static String check(Position position) {
        return "In check: " + (position.inCheck() ? "yes" : "no");
    }

    static String castling(Position position) {
        List<String> rights = new ArrayList<>();
        for (Color color : Color.values()) {
            if (position.canCastleKingside(color)) {
                rights.add(nameOf(color) + " kingside");
            }
            if (position.canCastleQueenside(color)) {
                rights.add(nameOf(color) + " queenside");
            }
        }
        return CASTLING + (rights.isEmpty() ? "none" : String.join(", ", rights));
    }

    static String nameOf(Color color) {
        return color == Color.WHITE ? "White" : "Black";
    }

    /** The rest of the first line that starts with the label. */
    static Optional<String> find(String state, String label) {
        return state.lines()
                .filter(line -> line.startsWith(label))
                .findFirst()
                .map(line -> line.substring(label.length()));
    }
}
