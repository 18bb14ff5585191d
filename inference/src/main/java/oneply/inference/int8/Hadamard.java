package oneply.inference.int8;

/**
 * Mixes each run of channels by sums and differences, which spreads a large value over them all. Mixing both sides of a
 * product multiplies it by the run's length, and changes nothing else.
 */
final class Hadamard {
    private Hadamard() {}

    static void mix(float[] values, int run) {
        for (int half = 1; half < run; half *= 2) {
            for (int start = 0; start < values.length; start += 2 * half) {
                for (int i = start; i < start + half; i++) {
                    float first = values[i];
                    float second = values[i + half];
                    values[i] = first + second;
                    values[i + half] = first - second;
                }
            }
        }
    }

    /** The square matrix that does the same. */
    static float[] matrix(int run) {
        float[] matrix = new float[run * run];
        for (int i = 0; i < run; i++) {
            matrix[i * run + i] = 1;
        }
        mix(matrix, run);
        return matrix;
    }
}
