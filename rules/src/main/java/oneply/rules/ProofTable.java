package oneply.rules;

/**
 * Remembers whether the side to move mates within some depth, for positions that several move orders reach. An entry
 * holds its whole position rather than a hash of it, so a hit is never a guess.
 */
final class ProofTable {
    static final int UNKNOWN = 0;
    static final int MATES = 1;
    static final int FAILS = 2;

    private static final int INDEX_BITS = 17;
    private static final int WORDS = 8;

    private final long[] entries = new long[WORDS << INDEX_BITS];
    private long generation;

    /** Forgets everything, without touching the entries: each carries the generation that wrote it. */
    void clear() {
        generation++;
    }

    int verdict(Board b, int depth) {
        int at = slot(b, depth);
        boolean same = entries[at + 7] >>> 2 == stamp(depth)
                && entries[at] == b.ours
                && entries[at + 1] == b.theirs
                && entries[at + 2] == b.pawns
                && entries[at + 3] == b.knights
                && entries[at + 4] == b.diagonal
                && entries[at + 5] == b.straight
                && entries[at + 6] == (b.castling | b.enPassant);
        return same ? (int) entries[at + 7] & 3 : UNKNOWN;
    }

    void record(Board b, int depth, boolean mates) {
        int at = slot(b, depth);
        entries[at] = b.ours;
        entries[at + 1] = b.theirs;
        entries[at + 2] = b.pawns;
        entries[at + 3] = b.knights;
        entries[at + 4] = b.diagonal;
        entries[at + 5] = b.straight;
        entries[at + 6] = b.castling | b.enPassant;
        entries[at + 7] = stamp(depth) << 2 | (mates ? MATES : FAILS);
    }

    private long stamp(int depth) {
        return generation << 3 | depth;
    }

    private static int slot(Board b, int depth) {
        long hash = mix(mix(mix(b.ours + depth) + b.theirs) + b.diagonal * 3 + b.straight * 5 + b.knights * 7);
        return (int) (hash >>> (64 - INDEX_BITS)) * WORDS;
    }

    /** Multiplies by 2^64 over the golden ratio, which carries every bit up into the top ones. */
    private static long mix(long value) {
        return (value ^ value >>> 32) * 0x9E3779B97F4A7C15L;
    }
}
