package oneply.rules.pgn;

/** A piece of PGN text, with the line on which it starts. */
sealed interface Token {
    long line();

    record Tag(long line, String name, String value, boolean afterBlankLine) implements Token {}

    /** A move, a move number, an annotation, a result, or something that is none of these. */
    record Word(long line, String text) implements Token {}

    record Comment(long line, String text) implements Token {}

    /** The start or the end of a variation. */
    record Bracket(long line, boolean opens) implements Token {}

    record Malformed(long line, String reason, boolean isTag) implements Token {}

    record End(long line) implements Token {}
}
