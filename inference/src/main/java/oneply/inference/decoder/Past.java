package oneply.inference.decoder;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Held;

/** What the blocks remember of earlier tokens, as inputs and outputs of the graph, so that a pass can resume another. */
final class Past {
    private static final String AFTER = "_after";

    private final Graph graph;
    private final Map<String, List<Long>> shapes = new LinkedHashMap<>();

    Past(Graph graph) {
        this.graph = graph;
    }

    /** An input. {@link Graph#ANY} in its shape stands for the number of earlier tokens. */
    String before(long... shape) {
        String name = "past_" + shapes.size();
        shapes.put(name, Arrays.stream(shape).boxed().toList());
        return graph.input(name, shape);
    }

    /** Says what takes the place of an input once this pass's tokens have been read too. */
    String after(String before, String value) {
        graph.output(before + AFTER, value);
        return value;
    }

    /** The earlier tokens' rows, then those of this pass. */
    String extended(String rows, long width) {
        String earlier = before(Graph.ANY, width);
        return after(earlier, graph.op("Concat", Map.of("axis", 0), earlier, graph.reshape(rows, Graph.ANY, width)));
    }

    Set<String> outputs() {
        return shapes.keySet().stream().map(name -> name + AFTER).collect(Collectors.toSet());
    }

    /** Feeds the {@link #outputs} of an earlier pass. */
    void feed(Feed feed, Held outputs) {
        shapes.keySet().forEach(name -> feed.held(name, outputs, name + AFTER));
    }

    /** Before any token, all is zero. */
    void feedBlank(Feed feed) {
        shapes.forEach((name, sizes) -> {
            long[] shape = sizes.stream()
                    .mapToLong(size -> size == Graph.ANY ? 0 : size)
                    .toArray();
            feed.floats(name, new float[Math.toIntExact(Arrays.stream(shape).reduce(1, Math::multiplyExact))], shape);
        });
    }
}
