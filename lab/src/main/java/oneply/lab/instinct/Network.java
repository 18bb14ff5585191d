package oneply.lab.instinct;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * A small dense network with rectified hidden layers, over yes-or-no inputs. It knows nothing of chess. Its sums have
 * one fixed order, so it gives the same bits on every machine, which lets a published answer be checked.
 */
final class Network {
    private static final int FORMAT = 1;

    /** By layer, then by input, the weights to each output. A layer's last row is its bias. */
    final float[][][] weights;

    /** All weights zero. {@code sizes} runs from the inputs to the outputs. */
    Network(int... sizes) {
        weights = new float[sizes.length - 1][][];
        Arrays.setAll(weights, layer -> new float[sizes[layer] + 1][sizes[layer + 1]]);
    }

    static Network random(Random random, int... sizes) {
        Network network = new Network(sizes);
        for (float[][] layer : network.weights) {
            double spread = Math.sqrt(3.0 / layer.length);
            for (float[] row : layer) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = (float) (spread * (2 * random.nextDouble() - 1));
                }
            }
        }
        return network;
    }

    int[] sizes() {
        int[] sizes = new int[weights.length + 1];
        Arrays.setAll(sizes, i -> i == 0 ? weights[0].length - 1 : weights[i - 1][0].length);
        return sizes;
    }

    /** {@code present} lists the inputs that are 1. */
    float[] outputs(short[] present) {
        return activations(present)[weights.length - 1];
    }

    /** Each layer's values, before they are rectified. */
    float[][] activations(short[] present) {
        float[][] values = new float[weights.length][];
        for (int layer = 0; layer < weights.length; layer++) {
            float[][] rows = weights[layer];
            float[] sums = rows[rows.length - 1].clone();
            if (layer == 0) {
                for (short input : present) {
                    add(sums, rows[input], 1);
                }
            } else {
                float[] inputs = values[layer - 1];
                for (int input = 0; input < inputs.length; input++) {
                    if (inputs[input] > 0) {
                        add(sums, rows[input], inputs[input]);
                    }
                }
            }
            values[layer] = sums;
        }
        return values;
    }

    static void add(float[] sums, float[] row, float factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }

    static double logistic(double score) {
        return 1 / (1 + StrictMath.exp(-score));
    }

    static double[] softmax(double[] scores) {
        double top = Arrays.stream(scores).max().orElseThrow();
        double[] shares = new double[scores.length];
        double total = 0;
        for (int i = 0; i < scores.length; i++) {
            shares[i] = StrictMath.exp(scores[i] - top);
            total += shares[i];
        }
        for (int i = 0; i < scores.length; i++) {
            shares[i] /= total;
        }
        return shares;
    }

    /** Big-endian: the format, the number of sizes, the sizes, then every weight as a float. */
    byte[] bytes() {
        List<float[]> rows = Arrays.stream(weights).flatMap(Arrays::stream).toList();
        int[] sizes = sizes();
        int floats = rows.stream().mapToInt(row -> row.length).sum();
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES * (2 + sizes.length) + Float.BYTES * floats);
        out.putInt(FORMAT).putInt(sizes.length).asIntBuffer().put(sizes);
        rows.forEach(out.position(Integer.BYTES * (2 + sizes.length)).asFloatBuffer()::put);
        return out.array();
    }

    static Network read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        int format = in.readInt();
        if (format != FORMAT) {
            throw new IOException("the weights are in format " + format + ", not " + FORMAT);
        }
        int[] sizes = new int[in.readInt()];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = in.readInt();
        }
        Network network = new Network(sizes);
        for (float[][] layer : network.weights) {
            for (float[] row : layer) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = in.readFloat();
                }
            }
        }
        return network;
    }
}
