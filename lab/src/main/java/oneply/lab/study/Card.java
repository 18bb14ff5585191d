package oneply.lab.study;

import java.util.List;
import java.util.Optional;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.rank.Evidence;
import oneply.lab.run.Latency;
import org.jspecify.annotations.Nullable;

/** All that a study found of one entrant. Its figures are those of its own runs, whatever the others answered. */
public record Card(
        String name,
        String model,
        ModelDeclaration.Kind kind,
        String description,
        List<Evidence.Fact> facts,
        List<Effort> efforts,
        List<String> cautions) {

    /**
     * What one test took.
     *
     * @param unit what the latency and the cost are per
     * @param meanCostUsd null if unknown
     */
    public record Effort(
            TestName test,
            String run,

            String unit,
            Latency latency,
            @Nullable Double meanCostUsd) {}

    public boolean baseline() {
        return kind == ModelDeclaration.Kind.BASELINE;
    }

    public Optional<Effort> effort(TestName test) {
        return efforts.stream().filter(effort -> effort.test() == test).findFirst();
    }
}
