package oneply.inference.onnx;

/** The cores on which this process runs its models. */
public final class Cores {
    private Cores() {}

    /** A pass leaves cores idle in its small operators, and a second pass fills them. */
    public static int passesAtOnce() {
        return Math.min(2, count());
    }

    /** A process that owns only some of its machine's cores says how many in the property {@code oneply.threads}. */
    static int count() {
        return Integer.getInteger("oneply.threads", Runtime.getRuntime().availableProcessors());
    }
}
