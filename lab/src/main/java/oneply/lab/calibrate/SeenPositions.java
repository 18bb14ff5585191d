package oneply.lab.calibrate;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Stream;
import oneply.lab.run.Seeds;

/** The positions that a fit was made on, as 64-bit hashes of their keys. */
public final class SeenPositions {
    private final long[] sorted;

    private SeenPositions(long[] hashes) {
        sorted = Arrays.stream(hashes).sorted().toArray();
    }

    static SeenPositions of(Stream<String> keys) {
        return new SeenPositions(keys.mapToLong(SeenPositions::hash).toArray());
    }

    /** Reads what {@link #text} wrote, or throws an {@link IllegalArgumentException}. */
    public static SeenPositions parse(String text) {
        byte[] bytes = Base64.getDecoder().decode(text);
        if (bytes.length % Long.BYTES != 0) {
            throw new IllegalArgumentException("not a whole number of hashes");
        }
        long[] hashes = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(hashes);
        return new SeenPositions(hashes);
    }

    public String text() {
        byte[] bytes = new byte[sorted.length * Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().put(sorted);
        return Base64.getEncoder().encodeToString(bytes);
    }

    boolean contains(String key) {
        return Arrays.binarySearch(sorted, hash(key)) >= 0;
    }

    private static long hash(String key) {
        return Seeds.derive(0, key);
    }
}
