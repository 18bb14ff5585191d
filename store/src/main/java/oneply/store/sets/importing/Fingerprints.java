package oneply.store.sets.importing;

import oneply.lab.run.Seeds;

/**
 * Remembers texts by a 64-bit hash, in 11 to 22 bytes each. Among the five million positions of the Lichess database,
 * the chance that any two share a hash is under one in a million.
 */
final class Fingerprints {
    private static final long EMPTY = 0;

    private long[] slots = new long[1 << 10];
    private int size;

    /** False if the text was added before. */
    boolean add(String text) {
        long hash = Seeds.derive(0, text);
        if (!insert(slots, hash == EMPTY ? 1 : hash)) {
            return false;
        }
        if (++size > slots.length / 4 * 3) {
            long[] larger = new long[slots.length * 2];
            for (long kept : slots) {
                if (kept != EMPTY) {
                    insert(larger, kept);
                }
            }
            slots = larger;
        }
        return true;
    }

    private static boolean insert(long[] table, long hash) {
        int slot = (int) hash & (table.length - 1);
        while (table[slot] != EMPTY && table[slot] != hash) {
            slot = (slot + 1) & (table.length - 1);
        }
        boolean fresh = table[slot] == EMPTY;
        table[slot] = hash;
        return fresh;
    }
}
