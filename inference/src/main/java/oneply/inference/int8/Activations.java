package oneply.inference.int8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;

/** How large each channel is that enters a product, summed over the passes of a model in float32. */
final class Activations {
    private static final String SQUARES = "_squares";
    private static final String SHARES = "_shares";

    private final Map<String, double[]> sums = new HashMap<>();

    /** A session whose every pass adds to these sums. */
    Session watch(Graph network, List<Group> groups) {
        Graph graph = network.copy();
        for (Group group : groups) {
            String ones = graph.op("Expand", graph.scalar(1), graph.wholes(group.width()));
            sum(graph, group, SQUARES, group.input());
            sum(graph, group, SHARES, graph.rmsNorm(group.input(), ones, 1e-12));
        }
        return Session.watched(graph, sums.keySet(), this::add);
    }

    /** By channel, the sum of squares. A few tokens, such as the first, may outweigh all the rest. */
    double[] squares(Group group) {
        return Objects.requireNonNull(sums.get(group.input() + SQUARES));
    }

    /** The same once each token has a mean square of one, as it is rounded by a scale of its own. */
    double[] shares(Group group) {
        return Objects.requireNonNull(sums.get(group.input() + SHARES));
    }

    private void sum(Graph graph, Group group, String kind, String rows) {
        graph.output(group.input() + kind, graph.op("ReduceSumSquare", rows, graph.wholes(0)));
        sums.put(group.input() + kind, new double[group.width()]);
    }

    private void add(String output, float[] values) {
        double[] sum = Objects.requireNonNull(sums.get(output));
        for (int channel = 0; channel < sum.length; channel++) {
            sum[channel] += values[channel];
        }
    }
}
