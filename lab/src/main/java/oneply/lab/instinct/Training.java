package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import oneply.lab.run.Seeds;

/**
 * Fits a {@link Network} by Adam with weight decay, on one thread. The loss is the log loss of the probability on the
 * best moves, plus that of each yes-or-no output. It knows nothing of chess.
 */
final class Training {
    private static final int BATCH = 64;
    private static final float RATE = 0.004f;
    private static final float DECAY = 0.05f;
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.995f;
    private static final float EPSILON = 1e-4f;
    /** Keeps the averages of an unused weight from becoming subnormal, and so slow. */
    private static final float FLOOR = 1e-15f;

    private static final float YES_NO_WEIGHT = 0.5f;

    private final Network network;
    private final Network gradient;
    private final Network mean;
    private final Network square;

    private Training(Network network) {
        this.network = network;
        gradient = new Network(network.sizes());
        mean = new Network(network.sizes());
        square = new Network(network.sizes());
    }

    static Network fit(List<Example> examples, int epochs, Random random, int... sizes) {
        Training training = new Training(Network.random(random, sizes));
        List<Example> order = new ArrayList<>(examples);
        long total = (long) epochs * order.size();
        long seen = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Seeds.shuffle(order, random);
            for (Example example : order) {
                training.learn(example.rows());
                if (++seen % BATCH == 0) {
                    training.step(RATE * (total - seen) / total);
                }
            }
        }
        return training.network;
    }

    private void learn(List<Example.Row> rows) {
        int last = network.weights.length - 1;
        float[][][] values = new float[rows.size()][][];
        Arrays.setAll(values, i -> network.activations(rows.get(i).features()));
        double[] shares = Network.softmax(
                Arrays.stream(values).mapToDouble(each -> each[last][0]).toArray());
        double onBest = 0;
        for (int i = 0; i < shares.length; i++) {
            onBest += rows.get(i).best() ? shares[i] : 0;
        }
        for (int i = 0; i < shares.length; i++) {
            Example.Row row = rows.get(i);
            float[] outputs = values[i][last];
            float[] errors = new float[outputs.length];
            errors[0] = onBest == 0 ? 0 : (float) (shares[i] - (row.best() ? shares[i] / onBest : 0));
            for (int output = 1; output < outputs.length; output++) {
                int truth = row.truths() >> (output - 1) & 1;
                errors[output] = YES_NO_WEIGHT * (float) (Network.logistic(outputs[output]) - truth);
            }
            propagate(row.features(), values[i], errors);
        }
    }

    private void propagate(short[] features, float[][] values, float[] outputErrors) {
        float[] errors = outputErrors;
        for (int layer = values.length - 1; layer > 0; layer--) {
            float[] inputs = values[layer - 1];
            float[] earlier = new float[inputs.length];
            Network.add(gradient.weights[layer][inputs.length], errors, 1);
            for (int input = 0; input < inputs.length; input++) {
                if (inputs[input] > 0) {
                    Network.add(gradient.weights[layer][input], errors, inputs[input]);
                    float[] row = network.weights[layer][input];
                    float sum = 0;
                    for (int i = 0; i < row.length; i++) {
                        sum += row[i] * errors[i];
                    }
                    earlier[input] = sum;
                }
            }
            errors = earlier;
        }
        float[][] first = gradient.weights[0];
        Network.add(first[first.length - 1], errors, 1);
        for (short input : features) {
            Network.add(first[input], errors, 1);
        }
    }

    private void step(float rate) {
        for (int layer = 0; layer < network.weights.length; layer++) {
            for (int row = 0; row < network.weights[layer].length; row++) {
                float[] weights = network.weights[layer][row];
                float[] slopes = gradient.weights[layer][row];
                float[] means = mean.weights[layer][row];
                float[] squares = square.weights[layer][row];
                for (int i = 0; i < weights.length; i++) {
                    float slope = slopes[i] + FLOOR;
                    means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * slope;
                    squares[i] = MEMORY * squares[i] + (1 - MEMORY) * slope * slope;
                    weights[i] -= rate * (means[i] / ((float) Math.sqrt(squares[i]) + EPSILON) + DECAY * weights[i]);
                }
                Arrays.fill(slopes, 0);
            }
        }
    }
}
