package oneply.rules;

/** A piece on the board. */
public record Piece(Color color, Role role) {
    /** The FEN letter: capital for White. */
    public char symbol() {
        return color == Color.WHITE ? role.letter() : role.smallLetter();
    }
}
