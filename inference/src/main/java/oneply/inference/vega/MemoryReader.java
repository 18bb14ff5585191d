package oneply.inference.vega;

import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import oneply.inference.onnx.Attention;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;

/** Lets the question attend over the state's chunks. It adds nothing for a state too short to have any. */
record MemoryReader(int width, int places) {
    private static final String CHUNKS = "chunks";
    private static final String PLACES = "places";
    private static final String CHUNKED = "chunked";
    private static final int HEADS = 4;

    String write(AdaptedLayers layers, String reading, UnaryOperator<String> standardise, int hidden, int world) {
        Modules modules = layers.modules();
        Graph graph = modules.graph();
        String query = layers.perceptron(reading, "memory.q", 2 * width, hidden / 2, world);
        String chunks =
                modules.layerNorm(standardise.apply(graph.input(CHUNKS, Graph.ANY, width)), "memory.kv.0", width);
        String placed = graph.add(
                modules.linear(chunks, "memory.kv.1", width, 2 * world),
                graph.rows(
                        graph.weight(modules.file().take("memory.pos", places, 2L * world)), graph.indexInput(PLACES)));
        String read = Attention.of(HEADS, world)
                .full(graph, query, graph.columns(placed, 0, world), graph.columns(placed, world, world));
        return graph.multiply(modules.linear(read, "memory.out", world, world), graph.input(CHUNKED, 1));
    }

    void feed(Feed feed, float[] chunks) {
        boolean chunked = chunks.length > 0;
        int count = chunked ? chunks.length / width : 1;
        feed.floats(CHUNKS, chunked ? chunks : new float[width], count, width)
                .floats(CHUNKED, new float[] {chunked ? 1 : 0}, 1)
                .indexes(
                        PLACES,
                        IntStream.range(0, count).map(i -> Math.min(places - 1, (int) ((i + 0.5f) / count * places))));
    }
}
