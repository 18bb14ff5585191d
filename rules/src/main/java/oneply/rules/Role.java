package oneply.rules;

import org.jspecify.annotations.Nullable;

/** A kind of piece, whatever its colour. */
public enum Role {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING;

    private static final Role[] ALL = values();
    private static final String LETTERS = "PNBRQK";

    /** The capital letter that FEN and SAN use. */
    public char letter() {
        return LETTERS.charAt(ordinal());
    }

    char smallLetter() {
        return (char) (letter() - 'A' + 'a');
    }

    static Role at(int ordinal) {
        return ALL[ordinal];
    }

    /** The role with this letter in either case, if there is one. */
    static @Nullable Role ofLetter(char letter) {
        int index = LETTERS.indexOf(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
        return index < 0 ? null : ALL[index];
    }
}
