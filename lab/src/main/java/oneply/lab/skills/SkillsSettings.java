package oneply.lab.skills;

import java.util.List;
import java.util.Map;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The frozen settings of a run of skills.
 *
 * @param sets those that the twins were made from; empty for the shipped twins
 * @param pairs how many there are of each skill that was asked for, in order; sets may give none
 * @param twinsSha256 of the pairs as a {@link TwinFile}
 */
public record SkillsSettings(
        String model,
        ModelDeclaration declaration,
        List<BenchSettings.SetReference> sets,
        @Nullable Integer limit,
        Map<String, Integer> pairs,
        String twinsSha256,
        StateFormat format,
        int formatVersion,
        int questionsVersion,
        long seed) {

    public int items() {
        return 2 * pairs.values().stream().mapToInt(Integer::intValue).sum();
    }
}
