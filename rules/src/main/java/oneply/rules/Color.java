package oneply.rules;

/** One of the two sides. */
public enum Color {
    WHITE,
    BLACK;

    public Color opposite() {
        return this == WHITE ? BLACK : WHITE;
    }

    /** "White" or "Black", for messages. */
    String title() {
        return this == WHITE ? "White" : "Black";
    }
}
