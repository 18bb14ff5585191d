package oneply.lab.decision;

/** US dollars per million tokens. An unknown price is no {@code Price} at all, never {@link #FREE}. */
public record Price(double inputPerMillion, double outputPerMillion) {
    public static final Price FREE = new Price(0, 0);

    public boolean free() {
        return inputPerMillion == 0 && outputPerMillion == 0;
    }

    public double usd(long inputTokens, long outputTokens) {
        return (inputTokens * inputPerMillion + outputTokens * outputPerMillion) / 1e6;
    }
}
