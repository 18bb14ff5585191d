package oneply.rules;

/** Why the rules have ended a game. Where several hold at once, the first in this order is the one reported. */
public enum Ending {
    CHECKMATE("checkmate"),
    STALEMATE("stalemate"),
    REPETITION("repetition"),
    FIFTY_MOVES("fifty-moves"),
    INSUFFICIENT_MATERIAL("insufficient-material");

    private final String label;

    Ending(String label) {
        this.label = label;
    }

    /** The name used in output. */
    public String label() {
        return label;
    }
}
