package oneply.store.sets.formats;

/** Which positions a game in PGN gives. */
public enum PgnChoice {
    /** The first with a forced mate, else the last. */
    FIRST_MATE,
    /** One middlegame or endgame with level material, drawn by lot. */
    ORDINARY,
    EVERY
}
