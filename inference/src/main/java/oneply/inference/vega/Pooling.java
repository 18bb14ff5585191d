package oneply.inference.vega;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import oneply.inference.files.Config;
import oneply.inference.network.Row;
import oneply.inference.network.Span;

/**
 * Which means the engine reads, and after which blocks.
 *
 * @param slotTaps the blocks after which the state, the question and the last token are read
 * @param mostChunks how many pieces of the state the memory reader takes; zero if there is no reader
 */
record Pooling(
        int width, List<Integer> slotTaps, List<Integer> optionTaps, int mostChunks, int chunkedFrom, int chunkTokens) {
    /** The state, the question and the last token. */
    static final int SLOTS = 3;

    static Pooling read(Config config, Config backbone) {
        int blocks = backbone.get("num_hidden_layers").size();
        int width = backbone.get("hidden_size").size();
        if (config.get("d_model").size() != width) {
            throw config.get("d_model").mustBe(width + ", the hidden size in " + backbone.file());
        }
        return new Pooling(
                width,
                taps(config.get("feature_layers"), blocks),
                taps(config.get("option_layers"), blocks),
                config.get("memory_chunks").count(0),
                config.get("memory_min_tokens").count(2048),
                config.get("memory_chunk_tokens").size(128));
    }

    List<Integer> taps() {
        return Stream.concat(slotTaps.stream(), optionTaps.stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The slots, then the options, then the state's chunks. */
    List<Span> spans(Row row) {
        List<Span> spans =
                new ArrayList<>(List.of(row.state(), row.question(), new Span(row.length() - 1, row.length())));
        spans.addAll(row.options());
        int tokens = row.state().length();
        if (mostChunks > 0 && tokens >= Math.max(2, chunkedFrom)) {
            int chunks = Math.max(2, Math.min(mostChunks, tokens / chunkTokens));
            // Token j belongs to chunk floor(j * chunks / tokens), so each boundary rounds up.
            IntUnaryOperator boundary = chunk -> row.state().start() + (chunk * tokens + chunks - 1) / chunks;
            for (int chunk = 0; chunk < chunks; chunk++) {
                spans.add(new Span(boundary.applyAsInt(chunk), boundary.applyAsInt(chunk + 1)));
            }
        }
        return spans;
    }

    private static List<Integer> taps(Config list, int blocks) {
        List<Integer> taps =
                list.items().stream().map(tap -> (int) tap.whole(0, blocks - 1)).toList();
        if (taps.isEmpty() || !taps.equals(taps.stream().distinct().sorted().toList())) {
            throw list.mustBe("a rising list of blocks");
        }
        return taps;
    }
}
