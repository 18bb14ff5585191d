package oneply.models.hosted;

/** A way in which a server departs from its format, and which cannot be told from its replies. */
public enum Quirk {
    /** Option keys that differ only in case are rejected, as {@code bxc3} beside {@code Bxc3} would be. */
    CASELESS_OPTIONS,
    /** {@code usage.cost} is the bill in US dollars. */
    REPORTS_COST,
    /** Text is cut to a small token budget unless the request widens it, and an unknown model id is ignored. */
    LAYA_BUDGETS
}
