package oneply.lab.audit;

/** A record says something that cannot be derived again. */
public final class Discrepancy extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Discrepancy(String what) {
        super(what);
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Discrepancy(otherwise);
        }
    }
}
