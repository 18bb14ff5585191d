package oneply.inference.decoder;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import oneply.inference.onnx.Held;
import org.jspecify.annotations.Nullable;

/** What a decoder has read of its latest prefixes. Passes share it, so none is freed while a pass reads it. */
final class Prefixes implements AutoCloseable {
    /** Enough for the openings, and for a state in each of a run's threads. */
    private static final int MOST_PREFIXES = 8;

    private static final long MOST_BYTES = 256L << 20;

    /** The least recently used comes first. */
    private final Map<Prefix, Kept> kept = new LinkedHashMap<>(2 * MOST_PREFIXES, 1, true);

    /** Its last digits depend on where it was cut, so the cuts are part of it. */
    record Prefix(List<Integer> ids, List<Integer> cuts) {
        Prefix {
            ids = List.copyOf(ids);
            cuts = List.copyOf(cuts);
        }
    }

    /** Lends the prefix's past to {@code pass}. If it is not kept, one caller reads it and any other waits. */
    <T> T lend(Prefix prefix, Supplier<Held> read, Function<Held, T> pass) {
        Kept lent = borrow(prefix);
        try {
            return pass.apply(lent.past(read));
        } finally {
            giveBack(lent);
        }
    }

    @Override
    public synchronized void close() {
        kept.values().forEach(Kept::close);
    }

    private synchronized Kept borrow(Prefix prefix) {
        Kept found = kept.computeIfAbsent(prefix, absent -> new Kept());
        found.borrowers++;
        return found;
    }

    private synchronized void giveBack(Kept lent) {
        lent.borrowers--;
        for (Iterator<Kept> oldest = kept.values().iterator(); oldest.hasNext() && tooMuch(); ) {
            Kept next = oldest.next();
            if (next.borrowers == 0 && !next.equals(lent)) {
                next.close();
                oldest.remove();
            }
        }
    }

    private boolean tooMuch() {
        return kept.size() > MOST_PREFIXES
                || kept.values().stream().mapToLong(Kept::bytes).sum() > MOST_BYTES;
    }

    private static final class Kept {
        private int borrowers;
        private volatile @Nullable Held past;

        synchronized Held past(Supplier<Held> read) {
            Held known = past;
            if (known == null) {
                known = read.get();
                past = known;
            }
            return known;
        }

        long bytes() {
            Held known = past;
            return known == null ? 0 : known.bytes();
        }

        void close() {
            Held known = past;
            if (known != null) {
                known.close();
            }
        }
    }
}
