package oneply.lab.study;

import java.util.List;
import java.util.Locale;

/** The tests that a study can hold, by the names of their commands. */
public enum TestName {
    SKILLS("skills"),
    BENCH("benchmark"),
    GRADE("grade"),
    PROBE("probe"),
    RATE("rating");

    public static final List<TestName> USUAL = List.of(SKILLS, BENCH, GRADE);

    private final String kind;

    TestName(String kind) {
        this.kind = kind;
    }

    /** The kind of its runs. */
    public String kind() {
        return kind;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
