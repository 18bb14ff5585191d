package oneply.inference.laya;

import java.util.function.UnaryOperator;
import oneply.inference.files.Tensor;
import oneply.inference.network.QuestionType;
import oneply.inference.onnx.Attention;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;

/** Adds the question's type to every token, runs plain transformer layers, and scores each option's marker. */
final class Head {
    static final String TYPE = "type";
    static final String MARKERS = "markers";
    static final String LOGITS = "logits";

    private static final int HEAD_WIDTH = 64;

    private final Modules modules;
    private final Graph graph;
    private final int width;

    Head(Modules modules, int width) {
        this.modules = modules;
        this.graph = modules.graph();
        this.width = width;
    }

    void write(String encoded, int layers) {
        String types = graph.weight(modules.file().take("type_emb.weight", QuestionType.values().length, width));
        String x = graph.add(encoded, graph.rows(types, graph.indexInput(TYPE)));
        graph.indexInput(MARKERS);
        UnaryOperator<String> markers = all -> graph.rows(all, MARKERS);
        for (int layer = 0; layer < layers; layer++) {
            x = layer(x, "head.layers." + layer, layer == layers - 1 ? markers : all -> all);
        }
        String normed = modules.layerNorm(layers == 0 ? markers.apply(x) : x, "scorer.0", width);
        String hidden = graph.op(
                "Gelu",
                graph.exactLinear(
                        normed,
                        modules.file().take("scorer.1.weight", width, width),
                        graph.weight(modules.file().take("scorer.1.bias", width))));
        graph.output(LOGITS, modules.linear(hidden, "scorer.3", width, 1));
    }

    /** Every token gives keys and values, but only the wanted rows are carried through the rest. */
    private String layer(String x, String name, UnaryOperator<String> wanted) {
        String normed = modules.layerNorm(x, name + ".norm1", width);
        String mixed = Attention.of(Math.max(1, width / HEAD_WIDTH), width)
                .full(
                        graph,
                        project(wanted.apply(normed), name, 0),
                        project(normed, name, 1),
                        project(normed, name, 2));
        String y = graph.add(wanted.apply(x), modules.linear(mixed, name + ".self_attn.out_proj", width, width));
        String wide = modules.linear(modules.layerNorm(y, name + ".norm2", width), name + ".linear1", width, 4 * width);
        return graph.add(y, modules.linear(graph.op("Relu", wide), name + ".linear2", 4 * width, width));
    }

    private String project(String x, String name, int third) {
        Tensor matrix = modules.file().take(name + ".self_attn.in_proj_weight", 3L * width, width);
        Tensor bias = modules.file().take(name + ".self_attn.in_proj_bias", 3L * width);
        return graph.linear(x, matrix.part(third, 3), graph.weight(bias.part(third, 3)));
    }
}
