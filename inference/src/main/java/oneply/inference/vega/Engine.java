package oneply.inference.vega;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;

/** The graph from the backbone's means to a particle's start and one well for each option. */
final class Engine {
    static final String POSITION = "position";
    static final String MOMENTUM = "momentum";
    static final String CENTRES = "centres";
    /** Three raw values for each well: depth, width, and the gap before it on a score's rail. */
    static final String SHAPES = "shapes";

    static final String RAIL = "rail";

    private static final String SLOTS = "slots";
    private static final String OPTIONS = "options";
    private static final String TYPE = "type";

    private final Graph graph = new Graph();
    private final Safetensors weights;
    private final Pooling pooling;
    private final MemoryReader memory;
    private final int adapterCount;

    Engine(Config config, Safetensors weights, List<Adapter> adapters, Pooling pooling) {
        this.weights = weights;
        this.pooling = pooling;
        this.memory = new MemoryReader(pooling.width(), pooling.mostChunks());
        this.adapterCount = adapters.size();
        write(
                adapters,
                config.get("latent_dim").size(),
                config.get("world_dim").size(),
                config.get("proj_hidden").size());
    }

    Graph graph() {
        return graph;
    }

    /** Sorts the backbone's rows, which follow {@link Pooling#spans}, into this graph's inputs. */
    Feed feed(Function<String, float[]> taps, Row row) {
        int width = pooling.width();
        int options = row.options().size();
        Feed feed = new Feed()
                .floats(
                        SLOTS,
                        gather(taps, pooling.slotTaps(), 0, Pooling.SLOTS),
                        pooling.slotTaps().size(),
                        Pooling.SLOTS,
                        width)
                .floats(
                        OPTIONS,
                        gather(taps, pooling.optionTaps(), Pooling.SLOTS, options),
                        pooling.optionTaps().size(),
                        options,
                        width)
                .indexes(TYPE, IntStream.of(row.type().ordinal()));
        if (pooling.mostChunks() > 0) {
            float[] deepest = taps.apply(Backbone.tap(Collections.max(pooling.slotTaps())));
            memory.feed(feed, Arrays.copyOfRange(deepest, (Pooling.SLOTS + options) * width, deepest.length));
        }
        return feed;
    }

    List<Double> gates(Function<String, float[]> outputs) {
        return IntStream.range(0, adapterCount)
                .mapToObj(i -> (double) outputs.apply("gate_" + i)[0])
                .toList();
    }

    private void write(List<Adapter> adapters, int latent, int world, int hidden) {
        int width = pooling.width();
        String slots = blendedSlots();
        String question = graph.rows(slots, graph.wholes(1));
        String lastToken = graph.rows(slots, graph.wholes(2));
        String reading = graph.joinColumns(question, lastToken);
        List<String> gates = adapters.stream()
                .map(adapter -> adapter.gate(graph, reading, 2 * width))
                .toList();
        IntStream.range(0, gates.size()).forEach(i -> graph.output("gate_" + i, gates.get(i)));
        AdaptedLayers layers = new AdaptedLayers(new Modules(graph, weights), adapters, gates);

        String state = layers.perceptron(graph.rows(slots, graph.wholes(0)), "world", width, hidden, world);
        if (pooling.mostChunks() > 0) {
            state = graph.add(state, memory.write(layers, reading, this::asDeepestState, hidden, world));
        }
        String type = graph.rows(
                graph.weight(weights.take("qtype_emb.weight", QuestionType.values().length, latent)),
                graph.indexInput(TYPE));
        String probe = graph.add(layers.perceptron(question, "probe", width, hidden, latent), type);
        String context = graph.joinColumns(
                state,
                foresee(layers.modules(), state, world),
                probe,
                layers.perceptron(lastToken, "impulse", width, hidden, latent));
        graph.output(POSITION, layers.perceptron(context, "to_z0", 2 * (world + latent), hidden / 2, latent));
        graph.output(MOMENTUM, layers.perceptron(context, "to_p0", 2 * (world + latent), hidden / 2, latent));

        String options = blendedOptions();
        String probeForEach = graph.op("Expand", probe, graph.op("Shape", graph.columns(options, 0, 1)));
        String wells =
                layers.perceptron(graph.joinColumns(options, probeForEach), "well", width + latent, hidden, latent + 3);
        graph.output(CENTRES, graph.add(graph.columns(wells, 0, latent), type));
        graph.output(SHAPES, graph.columns(wells, latent, 3));
        graph.output(RAIL, layers.perceptron(probe, "rail_dir", latent, hidden / 4, latent));
    }

    private String foresee(Modules modules, String state, int world) {
        String both =
                modules.linear(modules.layerNorm(state, "foresight.norm", world), "foresight.inp", world, 4 * world);
        String gated = graph.multiply(
                graph.op("Gelu", graph.columns(both, 0, 2 * world)),
                graph.op("Sigmoid", graph.columns(both, 2 * world, 2 * world)));
        return graph.add(state, modules.linear(gated, "foresight.out", 2 * world, world));
    }

    private String blendedSlots() {
        int taps = pooling.slotTaps().size();
        String slots = graph.input(SLOTS, taps, Pooling.SLOTS, pooling.width());
        String shares = graph.transpose(graph.op("Softmax", graph.weight(weights.take("mix", Pooling.SLOTS, taps))));
        return blend(standardised(slots, this::slotStatistic), graph.reshape(shares, taps, Pooling.SLOTS, 1));
    }

    private String blendedOptions() {
        int taps = pooling.optionTaps().size();
        int width = pooling.width();
        String options = standardised(
                graph.input(OPTIONS, taps, Graph.ANY, width),
                name -> weights.take("opt_" + name, taps, width).reshaped(taps, 1, width));
        return blend(
                options, graph.reshape(graph.op("Softmax", graph.weight(weights.take("opt_mix", taps))), taps, 1, 1));
    }

    private String asDeepestState(String chunks) {
        return standardised(
                chunks,
                name -> slotStatistic(name)
                        .rows(pooling.slotTaps().size() - 1L, 1)
                        .reshaped(Pooling.SLOTS, pooling.width())
                        .rows(0, 1));
    }

    private Tensor slotStatistic(String name) {
        return weights.take("feat_" + name, pooling.slotTaps().size(), Pooling.SLOTS, pooling.width());
    }

    private String standardised(String x, Function<String, Tensor> statistic) {
        return graph.op(
                "Div", graph.op("Sub", x, graph.weight(statistic.apply("mu"))), graph.weight(statistic.apply("sd")));
    }

    private String blend(String byTap, String shares) {
        return graph.op("ReduceSum", Map.of("keepdims", 0), graph.multiply(byTap, shares), graph.wholes(0));
    }

    private float[] gather(Function<String, float[]> taps, List<Integer> blocks, int firstRow, int rows) {
        FloatBuffer values = FloatBuffer.allocate(blocks.size() * rows * pooling.width());
        blocks.forEach(block ->
                values.put(taps.apply(Backbone.tap(block)), firstRow * pooling.width(), rows * pooling.width()));
        return values.array();
    }
}
