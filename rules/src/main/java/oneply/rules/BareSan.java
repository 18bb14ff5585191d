package oneply.rules;

/** A move in SAN without its check or mate mark, which is all that a model may see. */
public record BareSan(String text) {
    public BareSan {
        if (text.indexOf('+') >= 0 || text.indexOf('#') >= 0) {
            throw new IllegalArgumentException(text + " carries a check mark");
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
