package oneply.inference.decoder;

import java.util.List;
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
    private final Decoder decoder;
    private final IntFunction<Feed> idleFeed;
    private final Session session;
    private final EmbeddingTable embeddings;
    private final Prefixes prefixes = new Prefixes();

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
        return pass(ids, cuts, feed, complete -> session.run(complete, outputs));
    }

    @Override
    public void close() {
        prefixes.close();
        session.close();
        embeddings.close();
    }

    private <T> T pass(List<Integer> ids, List<Integer> cuts, Feed feed, Function<Feed, T> run) {
        int earlier = last(cuts);
        decoder.feed(feed, embeddings.lookUp(ids.subList(earlier, ids.size())), earlier);
        if (cuts.isEmpty()) {
            decoder.past().feedBlank(feed);
            return run.apply(feed);
        }
        Prefixes.Prefix prefix = new Prefixes.Prefix(ids.subList(0, earlier), cuts.subList(0, cuts.size() - 1));
        return prefixes.lend(prefix, () -> pastOf(prefix), past -> {
            decoder.past().feed(feed, past);
            return run.apply(feed);
        });
    }

    private Held pastOf(Prefixes.Prefix prefix) {
        Feed feed = idleFeed.apply(prefix.ids().size() - last(prefix.cuts()));
        return pass(
                prefix.ids(),
                prefix.cuts(),
                feed,
                complete -> session.hold(complete, decoder.past().outputs()));
    }

    private static int last(List<Integer> cuts) {
        return cuts.isEmpty() ? 0 : cuts.get(cuts.size() - 1);
    }
}
