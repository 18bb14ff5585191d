package oneply.inference.onnx;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.inference.files.Precision;
import oneply.inference.files.Tensor;

/**
 * An ONNX graph in float32, under construction. Each method adds an operator and returns the name of its result.
 * Activations are matrices with one row for each token. No weight is read until a {@link Session} opens.
 */
public final class Graph {
    /** A size that differs from pass to pass. */
    public static final long ANY = -1;
    /** An optional input that is left out. */
    public static final String NONE = "";

    private final List<Message> nodes = new ArrayList<>();
    private final List<Message> constants = new ArrayList<>();
    private final List<Message> inputs = new ArrayList<>();
    private final List<Message> outputs = new ArrayList<>();
    private final Map<String, Tensor> weights = new LinkedHashMap<>();
    private int values;

    public String input(String name, long... shape) {
        inputs.add(Protos.input(name, Protos.FLOAT, shape));
        return name;
    }

    public String indexInput(String name) {
        inputs.add(Protos.input(name, Protos.INT64, ANY));
        return name;
    }

    public void output(String name, String value) {
        nodes.add(Protos.node("", "Identity", Map.of(), List.of(value), List.of(name)));
        outputs.add(Protos.output(name));
    }

    public String weight(Tensor tensor) {
        String name = fresh("weight");
        weights.put(name, tensor);
        return tensor.precision() == Precision.F32 ? name : op("Cast", Map.of("to", Protos.FLOAT), name);
    }

    public String scalar(double value) {
        String name = fresh("scalar");
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        constants.add(Protos.inline(
                name, Protos.FLOAT, List.of(), data.putFloat((float) value).array()));
        return name;
    }

    public String wholes(long... numbers) {
        String name = fresh("wholes");
        ByteBuffer data = ByteBuffer.allocate(numbers.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asLongBuffer().put(numbers);
        constants.add(Protos.inline(name, Protos.INT64, List.of((long) numbers.length), data.array()));
        return name;
    }

    public String op(String operator, String... arguments) {
        return op(operator, Map.of(), arguments);
    }

    public String op(String operator, Map<String, ?> attributes, String... arguments) {
        return node("", operator, attributes, 1, arguments).get(0);
    }

    /** One of ONNX Runtime's own operators, with all of its results. */
    public List<String> runtimeOp(String operator, Map<String, ?> attributes, int results, String... arguments) {
        return node(Protos.MICROSOFT, operator, attributes, results, arguments);
    }

    public String add(String a, String b) {
        return op("Add", a, b);
    }

    public String multiply(String a, String b) {
        return op("Mul", a, b);
    }

    public String reshape(String x, long... shape) {
        return op("Reshape", x, wholes(shape));
    }

    public String rows(String x, String indexes) {
        return op("Gather", x, indexes);
    }

    public String columns(String x, int first, int count) {
        return op("Slice", x, wholes(first), wholes((long) first + count), wholes(1));
    }

    public String transpose(String x) {
        return op("Transpose", x);
    }

    public String joinColumns(String... parts) {
        return op("Concat", Map.of("axis", 1), parts);
    }

    /** The matrix is stored as [out, in]. Gemm reads it so, where MatMul would need a transposed copy. */
    public String linear(String x, Tensor matrix) {
        return op("Gemm", Map.of("transB", 1), x, weight(matrix));
    }

    /** Adds a bias or a residual within the product. */
    public String linear(String x, Tensor matrix, String addend) {
        return op("Gemm", Map.of("transB", 1), x, weight(matrix), addend);
    }

    public String layerNorm(String x, String gain, double epsilon) {
        // These three operators take less than half the time of LayerNormalization.
        return rmsNorm(op("Sub", x, op("ReduceMean", x, wholes(-1))), gain, epsilon);
    }

    public String rmsNorm(String x, String gain, double epsilon) {
        return op("RMSNormalization", Map.of("epsilon", epsilon), x, gain);
    }

    /** What the weights take once they are float32. */
    public long weightBytes() {
        return weights.values().stream().mapToLong(Tensor::elements).sum() * Float.BYTES;
    }

    Collection<Tensor> weights() {
        return weights.values();
    }

    /** The model's bytes. Weights in the named files stay there, and the others are copied in. */
    byte[] toBytes(Map<Path, String> fileNames) {
        List<Message> initializers = new ArrayList<>(constants);
        weights.forEach((name, tensor) -> {
            String fileName = fileNames.get(tensor.file());
            initializers.add(
                    fileName == null
                            ? Protos.inline(name, Protos.typeOf(tensor.precision()), tensor.shape(), tensor.stored())
                            : Protos.external(name, tensor, fileName));
        });
        return Protos.model(nodes, initializers, inputs, outputs);
    }

    private List<String> node(
            String domain, String operator, Map<String, ?> attributes, int count, String... arguments) {
        List<String> results =
                Stream.generate(() -> fresh(operator)).limit(count).toList();
        // The runtime crashes on some operators whose last input is named but empty.
        int given = arguments[arguments.length - 1].equals(NONE) ? arguments.length - 1 : arguments.length;
        nodes.add(Protos.node(domain, operator, attributes, List.of(arguments).subList(0, given), results));
        return results;
    }

    private String fresh(String kind) {
        return kind + "_" + values++;
    }
}
