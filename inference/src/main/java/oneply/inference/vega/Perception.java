package oneply.inference.vega;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.network.Span;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Session;

/**
 * The loaded backbone. The words before the state are the same for every position and a tenth of a row, so it reads
 * them once. It always reads them in a pass of their own, so that no answer depends on what was asked before.
 */
final class Perception implements AutoCloseable {
    /** The laboratory asks three questions. An opening takes 17 MB at full size. */
    private static final int OPENINGS_KEPT = 4;

    private final Backbone backbone;
    private final Session session;
    private final EmbeddingTable embeddings;
    /** The least recently used comes first. */
    private final Map<List<Integer>, Function<String, float[]>> openings = new LinkedHashMap<>();

    Perception(Backbone backbone) {
        this.backbone = backbone;
        session = Session.onAllCores(backbone.graph());
        embeddings = new EmbeddingTable(backbone.embeddings());
    }

    /** By {@link Backbone#tap}, one row for each span. */
    Function<String, float[]> means(List<Integer> ids, List<Span> spans) {
        int known = spans.stream().mapToInt(Span::start).min().orElseThrow();
        Feed feed = backbone.feed(embeddings.lookUp(ids.subList(known, ids.size())), known, spans);
        if (known == 0) {
            backbone.past().feedBlank(feed);
        } else {
            backbone.past().feed(feed, opening(List.copyOf(ids.subList(0, known))), known);
        }
        return session.run(feed, backbone.taps());
    }

    @Override
    public void close() {
        session.close();
        embeddings.close();
    }

    private Function<String, float[]> opening(List<Integer> ids) {
        Function<String, float[]> past = openings.remove(ids);
        if (past == null) {
            Feed feed = backbone.feed(embeddings.lookUp(ids), 0, List.of(new Span(0, ids.size())));
            backbone.past().feedBlank(feed);
            past = session.run(feed, backbone.past().outputs());
        }
        openings.put(ids, past);
        if (openings.size() > OPENINGS_KEPT) {
            openings.remove(openings.keySet().iterator().next());
        }
        return past;
    }
}
