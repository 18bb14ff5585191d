package oneply.lab.decision;

/** The arithmetic in which a local model runs. It is part of the model's name, as in {@code smollm2:int8}. */
public enum Precision {
    FLOAT32(""),
    INT8(":int8");

    private final String suffix;

    Precision(String suffix) {
        this.suffix = suffix;
    }

    /** The precision that a model's name states. */
    public static Precision of(String name) {
        return name.endsWith(INT8.suffix) ? INT8 : FLOAT32;
    }

    /** A model's name without its precision. */
    public static String base(String name) {
        return name.substring(0, name.length() - of(name).suffix.length());
    }

    /** The name of that model at this precision. */
    public String named(String name) {
        return base(name) + suffix;
    }
}
