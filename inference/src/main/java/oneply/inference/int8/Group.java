package oneply.inference.int8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import oneply.inference.files.DataType;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Product;

/**
 * The products that read one input, which is rounded once for them all, and where their tensors lie in the kept file.
 *
 * @param outliers the channels that stay in float32
 * @param gains what each channel is multiplied by before it is mixed; zero for an outlier
 */
record Group(String input, Tensor outliers, Tensor gains, List<Matrix> matrices) {
    private static final int MOST_OUTLIERS = 16;
    private static final int WIDEST_MIX = 64;
    /** Below this a matrix saves no time, and one so narrow is a gate or a score, where errors count most. */
    private static final int FEWEST_OUTPUTS = 32;

    /**
     * @param wholes as [in, out]
     * @param steps by output, what a whole of one stands for
     * @param exact the outliers' weights, as [out, outlier]
     */
    record Matrix(Product product, Tensor wholes, Tensor steps, Tensor exact) {}

    /** The graph alone decides every offset, so the file needs no table of contents. */
    static List<Group> of(Graph graph, Path file) {
        Map<String, List<Product>> byInput = graph.products().stream()
                .filter(product -> product.outputs() >= FEWEST_OUTPUTS && product.inputs() % 8 == 0)
                .collect(Collectors.groupingBy(Product::input, LinkedHashMap::new, Collectors.toList()));
        Space space = new Space(file);
        List<Group> groups = new ArrayList<>();
        byInput.forEach((input, products) -> {
            int width = products.get(0).inputs();
            int outliers = Math.min(MOST_OUTLIERS, width / 8);
            groups.add(new Group(
                    input,
                    space.take(DataType.I32, outliers),
                    space.take(DataType.F32, width),
                    products.stream()
                            .map(product -> new Matrix(
                                    product,
                                    space.take(DataType.I8, width, product.outputs()),
                                    space.take(DataType.F32, product.outputs()),
                                    space.take(DataType.F32, product.outputs(), outliers)))
                            .toList()));
        });
        return groups;
    }

    int width() {
        return (int) gains.elements();
    }

    /** How many neighbouring channels are mixed: a power of two. */
    int mixed() {
        return Math.min(WIDEST_MIX, Integer.lowestOneBit(width()));
    }

    /** Gives each tensor the next free place, at the start of a cache line. */
    private static final class Space {
        private final Path file;
        private long next;

        Space(Path file) {
            this.file = file;
        }

        Tensor take(DataType type, long... shape) {
            Tensor tensor = new Tensor(file, type, Arrays.stream(shape).boxed().toList(), next);
            next += (tensor.bytes() + 63) / 64 * 64;
            return tensor;
        }
    }
}
