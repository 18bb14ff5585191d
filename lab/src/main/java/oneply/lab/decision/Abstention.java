package oneply.lab.decision;

/** Whether an answer counts as an abstention, and by whose rule. */
public record Abstention(boolean abstained, Source source) {
    public static final double DEFAULT_FLOOR = 0.5;

    /** Whose rule decided. */
    public enum Source {
        /** The model's own flag. */
        MODEL,
        /** The laboratory's confidence floor, for a model without a flag. */
        FLOOR,
        /** A threshold that the laboratory fitted to a stored run. */
        FIT
    }

    public static Abstention of(Answer.Given answer, double floor) {
        Answer.Fitted fitted = answer.fitted();
        boolean ours = fitted != null && fitted.abstainBelow() != null;
        Boolean flag = answer.abstain();
        return flag == null
                ? new Abstention(answer.confidence() < floor, Source.FLOOR)
                : new Abstention(flag, ours ? Source.FIT : Source.MODEL);
    }
}
