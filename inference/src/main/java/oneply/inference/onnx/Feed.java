package oneply.inference.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The inputs of one pass. */
public final class Feed {
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final Map<String, OnnxTensor> borrowed = new LinkedHashMap<>();

    public Feed floats(String name, float[] values, long... shape) {
        sources.put(name, runtime -> OnnxTensor.createTensor(runtime, FloatBuffer.wrap(values), shape));
        return this;
    }

    public Feed indexes(String name, IntStream indexes) {
        long[] values = indexes.asLongStream().toArray();
        sources.put(
                name, runtime -> OnnxTensor.createTensor(runtime, LongBuffer.wrap(values), new long[] {values.length}));
        return this;
    }

    /** An output of an earlier pass, which stays its holder's to free. */
    public Feed held(String name, Held outputs, String output) {
        borrowed.put(name, outputs.get(output));
        return this;
    }

    Map<String, OnnxTensor> borrowed() {
        return borrowed;
    }

    /** Fills the caller's map, so that the caller can free what was made before a failure. */
    void createTensors(OrtEnvironment runtime, Map<String, OnnxTensor> tensors) throws OrtException {
        for (Map.Entry<String, Source> source : sources.entrySet()) {
            tensors.put(source.getKey(), source.getValue().create(runtime));
        }
    }

    private interface Source {
        OnnxTensor create(OrtEnvironment runtime) throws OrtException;
    }
}
