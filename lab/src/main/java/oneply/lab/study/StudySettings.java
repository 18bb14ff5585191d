package oneply.lab.study;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frozen settings of a study. Each test of each entrant is a part, and one run serves it.
 *
 * @param sets empty for each test's own
 * @param fresh whether it reuses no run but its own
 */
public record StudySettings(
        List<TestName> tests,
        List<Entrant> entrants,
        List<String> sets,
        @Nullable Integer limit,
        long seed,
        boolean fresh) {

    /** Test by test, so that a study that stops early has whole rankings. */
    public int parts() {
        return tests.size() * entrants.size();
    }

    public TestName test(int part) {
        return tests.get(part / entrants.size());
    }

    public Entrant entrant(int part) {
        return entrants.get(part % entrants.size());
    }

    /** Such as "Benchmark of jev". */
    public String partName(int part) {
        return test(part).title() + " of " + entrant(part).name();
    }

    public List<String> models() {
        return entrants.stream().map(Entrant::model).distinct().toList();
    }
}
