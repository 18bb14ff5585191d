package oneply.inference.onnx;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.inference.files.DataType;
import oneply.inference.files.Tensor;

/** The messages of onnx.proto. Its field numbers and type codes stand in this file only. */
final class Protos {
    static final int FLOAT = 1;
    static final int UINT8 = 2;
    static final int INT64 = 7;
    static final String MICROSOFT = "com.microsoft";

    private static final int IR_VERSION = 11;
    private static final int OPSET = 23;

    private Protos() {}

    static byte[] model(List<Message> nodes, List<Message> initializers, List<Message> inputs, List<Message> outputs) {
        Message graph = new Message().text(2, "oneply");
        nodes.forEach(node -> graph.message(1, node));
        initializers.forEach(tensor -> graph.message(5, tensor));
        inputs.forEach(input -> graph.message(11, input));
        outputs.forEach(output -> graph.message(12, output));
        return new Message()
                .whole(1, IR_VERSION)
                .message(7, graph)
                .message(8, new Message().text(1, "").whole(2, OPSET))
                .message(8, new Message().text(1, MICROSOFT).whole(2, 1))
                .toBytes();
    }

    static Message node(
            String domain, String operator, Map<String, ?> attributes, List<String> inputs, List<String> outputs) {
        Message node = new Message().text(3, outputs.get(0)).text(4, operator).text(7, domain);
        inputs.forEach(input -> node.text(1, input));
        outputs.forEach(output -> node.text(2, output));
        new TreeMap<>(attributes).forEach((name, value) -> node.message(5, attribute(name, value)));
        return node;
    }

    /** A graph's input. A negative size may differ from pass to pass. */
    static Message input(String name, int type, long... shape) {
        Message sizes = new Message();
        for (long size : shape) {
            sizes.message(1, size < 0 ? new Message() : new Message().whole(1, size));
        }
        return value(name, new Message().whole(1, type).message(2, sizes));
    }

    static Message output(String name) {
        return value(name, new Message().whole(1, FLOAT));
    }

    static Message inline(String name, int type, List<Long> shape, byte[] data) {
        return tensor(name, type, shape).bytes(9, data);
    }

    static Message external(String name, Tensor tensor, String fileName) {
        return tensor(name, typeOf(tensor.type()), tensor.shape())
                .message(13, new Message().text(1, "location").text(2, fileName))
                .message(13, new Message().text(1, "offset").text(2, Long.toString(tensor.offset())))
                .message(13, new Message().text(1, "length").text(2, Long.toString(tensor.bytes())))
                .whole(14, 1);
    }

    static int typeOf(DataType type) {
        return switch (type) {
            case F32 -> FLOAT;
            case F16 -> 10;
            case BF16 -> 16;
            case I8 -> 3;
            case I32 -> 6;
        };
    }

    private static Message tensor(String name, int type, List<Long> shape) {
        Message tensor = new Message().whole(2, type).text(8, name);
        shape.forEach(size -> tensor.whole(1, size));
        return tensor;
    }

    private static Message value(String name, Message tensorType) {
        return new Message().text(1, name).message(2, new Message().message(1, tensorType));
    }

    private static Message attribute(String name, Object value) {
        Message attribute = new Message().text(1, name);
        if (value instanceof Double real) {
            return attribute.real(2, real.floatValue()).whole(20, 1);
        }
        if (value instanceof Integer whole) {
            return attribute.whole(3, whole).whole(20, 2);
        }
        if (value instanceof List<?> wholes) {
            wholes.forEach(whole -> attribute.whole(8, (Integer) whole));
            return attribute.whole(20, 7);
        }
        return attribute.text(4, (String) value).whole(20, 3);
    }
}
