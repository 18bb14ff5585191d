package oneply.lab.grade;

import java.util.List;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The frozen settings of a run that grades a model's moves.
 *
 * @param positions how many were drawn, counting any that the engine goes on to reject
 * @param forced positions of the sets that were left out for having one legal move
 * @param repeated those that were left out for being in the sets twice
 */
public record GradeSettings(
        String model,
        ModelDeclaration declaration,
        List<BenchSettings.SetReference> sets,
        ScorerSetup scorer,
        @Nullable Integer limit,
        StateFormat format,
        int formatVersion,
        int questionsVersion,
        int instinctVersion,
        long seed,
        int positions,
        int forced,
        int repeated) {

    public GradeDesign design() {
        return new GradeDesign(limit, format, seed);
    }

    /** Whether a run with the other settings would ask and grade as this one does. */
    public boolean asksAs(GradeSettings other) {
        return declaration.answersAs(other.declaration)
                && scorer.scoresAs(other.scorer)
                && formatVersion == other.formatVersion
                && questionsVersion == other.questionsVersion
                && instinctVersion == other.instinctVersion
                && positions == other.positions;
    }
}
