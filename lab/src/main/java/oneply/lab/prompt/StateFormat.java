package oneply.lab.prompt;

import java.util.List;
import oneply.rules.BareSan;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** How a position is put into words. Each format holds the whole position. */
public enum StateFormat {
    BOARD(1),
    FEN(1),
    PIECES(1);

    private final int version;

    StateFormat(int version) {
        this.version = version;
    }

    /** Rises with any change to the text, since runs in different versions are not comparable. */
    public int version() {
        return version;
    }

    public String write(Position position) {
        String fen = StateLines.FEN + Fen.write(position);
        return switch (this) {
            case BOARD ->
                String.join(
                        "\n",
                        "Chess position. Capital letters are White.",
                        Diagram.of(position),
                        fen,
                        StateLines.turn(position),
                        StateLines.check(position),
                        StateLines.castling(position),
                        "Material: " + Material.count(position));
            case FEN -> "Chess position.\n" + fen;
            case PIECES -> "Chess position.\n" + PieceList.write(position);
        };
    }

    /**
     * The state within a game.
     *
     * @param history every move that led to the position, oldest first
     * @param room how many of the last plies to show; null for all
     */
    public String write(Position position, List<BareSan> history, @Nullable Integer room) {
        int shown = room == null ? history.size() : Math.min(room, history.size());
        if (shown == 0) {
            return write(position);
        }
        StringBuilder text = new StringBuilder(write(position));
        text.append(shown == history.size() ? "\nMoves so far:" : "\nLatest moves:");
        int first = 2 * position.fullmoveNumber() + (position.turn() == Color.WHITE ? 0 : 1) - shown;
        for (int i = 0; i < shown; i++) {
            int ply = first + i;
            if (ply % 2 == 0 || i == 0) {
                text.append(' ').append(ply / 2).append(ply % 2 == 0 ? "." : "...");
            }
            text.append(' ').append(history.get(history.size() - shown + i).text());
        }
        return text.toString();
    }

    /** Recovers the position from a state in any format, which is how a baseline sees the board. */
    public static Position read(String state) {
        return StateLines.find(state, StateLines.FEN).map(Fen::parse).orElseGet(() -> PieceList.read(state));
    }
}
