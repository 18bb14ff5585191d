package oneply.rules;

/** A move in full SAN, with {@code +} or {@code #} where due. For people and PGN: the mark gives answers away. */
public record MarkedSan(String text) {
    @Override
    public String toString() {
        return text;
    }
}
