package oneply.lab.skills;

/** How large a skill is, since 54% of very many pairs is significant and no mastery. */
public enum Mastery {
    NOT_SHOWN,
    /** Shown, but the interval reaches down to 60%. */
    WEAK,
    PARTIAL,
    /** At least nine pairs in ten are ordered. */
    RELIABLE;

    /** Leaves room for static cues that the twins still hold. */
    private static final double BEYOND_CUES = 0.6;

    static final double RELIABLE_FROM = 0.9;

    /** Of a skill that is shown. */
    static Mastery of(double ordered, double low) {
        return low <= BEYOND_CUES ? WEAK : ordered < RELIABLE_FROM ? PARTIAL : RELIABLE;
    }
}
