package oneply.inference.onnx;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import oneply.inference.files.DataType;
import oneply.inference.files.Tensor;
import oneply.lab.decision.Precision;

/**
 * An ONNX graph, under construction. Each method adds an operator and returns the name of its result.
 * Activations are matrices with one row for each token. No weight is read until a {@link Session} opens.
 */
public final class Graph {
    /** A size that differs from pass to pass. */
    public static final long ANY = -1;
    /** An optional input that is left out. */
    public static final String NONE = "";

    /** Apart, and first in the model, so that a session which casts during a pass does each just before its use. */
    private final List<Message> casts = new ArrayList<>();

    private final List<Message> nodes = new ArrayList<>();
    private final List<Message> constants = new ArrayList<>();
    private final List<Message> inputs = new ArrayList<>();
    private final List<Message> outputs = new ArrayList<>();
    private final Map<String, Tensor> weights = new LinkedHashMap<>();
    private final Set<Product> products = new LinkedHashSet<>();
    private int values;

    /** One that can be added to, while this stays as it is. */
    public Graph copy() {
        Graph copy = new Graph();
        copy.casts.addAll(casts);
        copy.nodes.addAll(nodes);
        copy.constants.addAll(constants);
        copy.inputs.addAll(inputs);
        copy.outputs.addAll(outputs);
        copy.weights.putAll(weights);
        copy.products.addAll(products);
        copy.values = values;
        return copy;
    }

    public String input(String name, long... shape) {
        inputs.add(Protos.input(name, Protos.FLOAT, shape));
        return name;
    }

    public String indexInput(String name) {
        inputs.add(Protos.input(name, Protos.INT64, ANY));
        return name;
    }

    public void output(String name, String value) {
        name(name, value);
        outputs.add(Protos.output(name));
    }

    public String weight(Tensor tensor) {
        String name = fresh("weight");
        weights.put(name, tensor);
        if (tensor.type() == DataType.F32 || !tensor.type().real()) {
            return name;
        }
        String cast = fresh("Cast");
        casts.add(Protos.node("", "Cast", Map.of("to", Protos.FLOAT), List.of(name), List.of(cast)));
        return cast;
    }

    public String scalar(double value) {
        return floats(new float[] {(float) value});
    }

    public String floats(float[] numbers, long... shape) {
        ByteBuffer data = ByteBuffer.allocate(numbers.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(numbers);
        return constant(Protos.FLOAT, data.array(), shape);
    }

    public String unsignedByte(int value) {
        return constant(Protos.UINT8, new byte[] {(byte) value});
    }

    public String wholes(long... numbers) {
        ByteBuffer data = ByteBuffer.allocate(numbers.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asLongBuffer().put(numbers);
        return constant(Protos.INT64, data.array(), numbers.length);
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

    /** The matrix is stored as [out, in]. */
    public String linear(String x, Tensor matrix) {
        return linear(x, matrix, NONE);
    }

    /** Adds a bias or a residual within the product. */
    public String linear(String x, Tensor matrix, String addend) {
        Product product = new Product(fresh("product"), x, matrix, addend);
        products.add(product);
        return product.result();
    }

    /** In float32 at every precision. Gemm reads the matrix as it is stored, where MatMul would need a copy. */
    public String exactLinear(String x, Tensor matrix, String addend) {
        return op("Gemm", Map.of("transB", 1), x, weight(matrix), addend);
    }

    /** What {@link #linear} has added. Those that are not replaced run in float32. */
    public List<Product> products() {
        return List.copyOf(products);
    }

    public void replace(Product product, String value) {
        products.remove(product);
        name(product.result(), value);
    }

    public String layerNorm(String x, String gain, double epsilon) {
        // These three operators take less than half the time of LayerNormalization.
        return rmsNorm(op("Sub", x, op("ReduceMean", x, wholes(-1))), gain, epsilon);
    }

    public String rmsNorm(String x, String gain, double epsilon) {
        return op("RMSNormalization", Map.of("epsilon", epsilon), x, gain);
    }

    /** About what the weights take once they are loaded. */
    public long weightBytes(Precision precision) {
        long matrices = products.stream()
                .mapToLong(product -> product.matrix().elements())
                .sum();
        return weights.values().stream().mapToLong(Tensor::elements).sum() * Float.BYTES
                + matrices * (precision == Precision.INT8 ? 1 : Float.BYTES);
    }

    /** A copy in which every product has its operator. */
    Graph finished() {
        Graph copy = copy();
        products.forEach(product ->
                copy.replace(product, copy.exactLinear(product.input(), product.matrix(), product.addend())));
        return copy;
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
                            ? Protos.inline(name, Protos.typeOf(tensor.type()), tensor.shape(), tensor.stored())
                            : Protos.external(name, tensor, fileName));
        });
        return Protos.model(Stream.concat(casts.stream(), nodes.stream()).toList(), initializers, inputs, outputs);
    }

    private void name(String name, String value) {
        nodes.add(Protos.node("", "Identity", Map.of(), List.of(value), List.of(name)));
    }

    private String constant(int type, byte[] data, long... shape) {
        String name = fresh("constant");
        constants.add(Protos.inline(name, type, Arrays.stream(shape).boxed().toList(), data));
        return name;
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
