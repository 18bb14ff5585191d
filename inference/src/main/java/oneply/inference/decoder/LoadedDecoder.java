package oneply.inference.decoder;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Held;
import oneply.inference.onnx.Session;

/**
 * A decoder in memory. Rows often start alike, so it keeps what it has read of their prefixes. It always reads a prefix
 * in a pass of its own, so that no answer depends on what was asked before.
 */
public final class LoadedDecoder implements AutoCloseable {
    /** Enough for the openings, and for a state in each of a run's threads. */
    private static final int MOST_PREFIXES = 8;

    private static final long MOST_BYTES = 256L << 20;

    private final Decoder decoder;
    private final IntFunction<Feed> idleFeed;
    private final Session session;
    private final EmbeddingTable embeddings;
    /** The least recently used comes first. */
    private final Map<Prefix, Held> prefixes = new LinkedHashMap<>();

    /** Its last digits depend on where it was cut, so the cuts are part of it. */
    private record Prefix(List<Integer> ids, List<Integer> cuts) {}

    /** @param idleFeed any values for the inputs that the decoder's user added, in a pass over so many tokens */
    public LoadedDecoder(Decoder decoder, Function<Graph, Session> sessions, IntFunction<Feed> idleFeed) {
        this.decoder = decoder;
        this.idleFeed = idleFeed;
        session = sessions.apply(decoder.graph());
        embeddings = new EmbeddingTable(decoder.embeddings());
    }

    /**
     * Reads a row.
     *
     * @param cuts the lengths of the prefixes that other rows may share: rising, above zero and below the row's
     * @param feed the inputs that the decoder's user added, for the tokens after the last cut
     */
    public Function<String, float[]> read(List<Integer> ids, List<Integer> cuts, Feed feed, Set<String> outputs) {
        try {
            return session.run(complete(feed, ids, cuts), outputs);
        } finally {
            forgetOldest();
        }
    }

    @Override
    public void close() {
        prefixes.values().forEach(Held::close);
        session.close();
        embeddings.close();
    }

    private Feed complete(Feed feed, List<Integer> ids, List<Integer> cuts) {
        int earlier = last(cuts);
        decoder.feed(feed, embeddings.lookUp(ids.subList(earlier, ids.size())), earlier);
        if (cuts.isEmpty()) {
            decoder.past().feedBlank(feed);
        } else {
            decoder.past().feed(feed, pastOf(List.copyOf(ids.subList(0, earlier)), cuts.subList(0, cuts.size() - 1)));
        }
        return feed;
    }

    private Held pastOf(List<Integer> ids, List<Integer> cuts) {
        Prefix prefix = new Prefix(ids, List.copyOf(cuts));
        Held past = prefixes.remove(prefix);
        if (past == null) {
            Feed feed = complete(idleFeed.apply(ids.size() - last(cuts)), ids, cuts);
            past = session.hold(feed, decoder.past().outputs());
        }
        prefixes.put(prefix, past);
        return past;
    }

    private void forgetOldest() {
        long bytes = prefixes.values().stream().mapToLong(Held::bytes).sum();
        for (Iterator<Held> oldest = prefixes.values().iterator();
                prefixes.size() > MOST_PREFIXES || (prefixes.size() > 1 && bytes > MOST_BYTES); ) {
            Held past = oldest.next();
            bytes -= past.bytes();
            past.close();
            oldest.remove();
        }
    }

    private static int last(List<Integer> cuts) {
        return cuts.isEmpty() ? 0 : cuts.get(cuts.size() - 1);
    }
}
