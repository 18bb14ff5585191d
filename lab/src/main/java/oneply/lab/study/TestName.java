package oneply.lab.study;

import java.util.List;
import java.util.Locale;

/** The tests that a study can hold, by the names of their commands. */
public enum TestName {
    SKILLS("skills", "Skills"),
    BENCH("benchmark", "Benchmark"),
    GRADE("grade", "Move quality"),
    PROBE("probe", "Probe"),
    RATE("rating", "Rating");

    public static final List<TestName> USUAL = List.of(SKILLS, BENCH, GRADE);

    private final String kind;
    private final String title;

    TestName(String kind, String title) {
        this.title = title;
        this.kind = kind;
    }

    /** The kind of its runs. */
    public String kind() {
        return kind;
    }

    /** What the reports and the screens call it. */
    public String title() {
        return title;
    }

    /** What {@code --test} calls it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
