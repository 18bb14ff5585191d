package oneply.lab.rating;

import oneply.rules.Color;

/**
 * What is kept of one game of a PGN file.
 *
 * @param order its Round tag as one number, with the part before any dot in the upper half
 */
record OutsideGame(long line, long order, Color side, String opening, int halfPoints, OutsideCautions.Traits traits) {
    /** For the order, and for the points. */
    static final int UNKNOWN = -1;

    long round() {
        return order >> 32;
    }
}
