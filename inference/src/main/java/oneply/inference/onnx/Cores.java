package oneply.inference.onnx;

import oneply.lab.decision.Precision;

/** The cores on which this process runs its models. */
public final class Cores {
    private Cores() {}

    /** A pass leaves cores idle in its small operators, and a second pass fills them. */
    public static int passesAtOnce() {
        return Math.min(2, count());
    }

    /** In float32 one pass's matrix products fill the cores, so a second would only share their time. */
    public static int usualPasses(Precision precision) {
        return precision == Precision.INT8 ? passesAtOnce() : 1;
    }

    /** A process that owns only some of its machine's cores says how many in the property {@code oneply.threads}. */
    static int count() {
        return Integer.getInteger("oneply.threads", Runtime.getRuntime().availableProcessors());
    }
}
