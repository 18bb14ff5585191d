package oneply.inference.tokenizer;

import java.util.Arrays;

/** Merges by their two token ids, in plain arrays: a map of half a million boxed pairs would be five times the size. */
final class MergeTable {
    static final int NO_RANK = -1;

    private final long[] pairs;
    private final int[] ranks;
    private final int[] results;

    MergeTable(int merges) {
        int slots = Integer.highestOneBit(merges + merges / 2 + 1) * 2;
        pairs = new long[slots];
        ranks = new int[slots];
        Arrays.fill(ranks, NO_RANK);
        results = new int[merges];
    }

    void put(int left, int right, int rank, int result) {
        int slot = slotOf(left, right);
        pairs[slot] = pair(left, right);
        ranks[slot] = rank;
        results[rank] = result;
    }

    int rankOf(int left, int right) {
        return ranks[slotOf(left, right)];
    }

    int resultOf(int rank) {
        return results[rank];
    }

    private int slotOf(int left, int right) {
        long pair = pair(left, right);
        int last = pairs.length - 1;
        int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> 33) & last;
        while (ranks[slot] != NO_RANK && pairs[slot] != pair) {
            slot = (slot + 1) & last;
        }
        return slot;
    }

    private static long pair(int left, int right) {
        return (long) left << 32 | Integer.toUnsignedLong(right);
    }
}
