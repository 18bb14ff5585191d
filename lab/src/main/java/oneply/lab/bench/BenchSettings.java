package oneply.lab.bench;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.lab.sets.PositionSet;
import org.jspecify.annotations.Nullable;

/**
 * The frozen settings of a benchmark run: the {@link BenchDesign}, and what it came to on the day.
 *
 * @param options the size of a sheet; null for every legal move
 * @param engine the build that ranked the distractors, if one did
 * @param positions how many the run asks when it is complete
 * @param leftOut positions in the sets that have no wrong move to offer
 * @param repeated positions that stand in more than one of the sets, and are asked once
 */
public record BenchSettings(
        String model,
        ModelDeclaration declaration,
        List<SetReference> sets,
        int horizon,
        @Nullable Integer limit,
        @Nullable Integer options,
        Distractors distractors,
        @Nullable String engine,
        OptionOrder order,
        StateFormat format,
        int formatVersion,
        QuestionMode questions,
        int questionsVersion,
        double alpha,
        double abstainFloor,
        long seed,
        int positions,
        int leftOut,
        int repeated) {

    public BenchSettings {
        if (questions == QuestionMode.COMBINED && declaration.has(ModelDeclaration.Trait.ONE_QUESTION_A_CALL)) {
            throw new BadInputException(model + " takes one question in a call, so its questions cannot be combined."
                    + " Ask them separately.");
        }
    }

    /** A set as it was when the run began. */
    public record SetReference(
            String name, String sha256, int positions, String source, String licence, boolean generated, String note) {
        /** The one of that name, which must be among them. */
        public static SetReference named(String name, List<SetReference> sets) {
            return sets.stream()
                    .filter(set -> set.name.equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        public static SetReference of(PositionSet set) {
            return new SetReference(
                    set.name(),
                    set.sha256(),
                    set.positions().size(),
                    set.source(),
                    set.licence(),
                    set.generated(),
                    set.note());
        }
    }

    static BenchSettings of(
            ModelDeclaration model,
            List<PositionSet> sets,
            int horizon,
            BenchDesign design,
            @Nullable String engine,
            Selection selection) {
        return new BenchSettings(
                model.name(),
                model,
                sets.stream().map(SetReference::of).toList(),
                horizon,
                design.limit(),
                design.options(),
                design.distractors(),
                engine,
                design.order(),
                design.format(),
                design.format().version(),
                design.questions(),
                Questions.VERSION,
                design.alpha(),
                design.abstainFloor(),
                design.seed(),
                selection.entries().size(),
                selection.leftOut(),
                selection.repeated());
    }

    /** Whether a run under the other settings, with the same design and sets, puts the same text to the model. */
    public boolean asksAs(BenchSettings other) {
        return formatVersion == other.formatVersion
                && questionsVersion == other.questionsVersion
                && Objects.equals(engine, other.engine)
                && declaration.answersAs(other.declaration);
    }

    /** Such as "12 options with forcing distractors". */
    public String optionPolicy() {
        return options == null
                ? "all legal moves"
                : options + " options with " + distractors.name().toLowerCase(Locale.ROOT) + " distractors";
    }

    /** What the imported sets say of themselves, such as that their positions are not independent. */
    public List<String> setNotes() {
        return sets.stream()
                .filter(set -> !set.generated() && !set.note().isEmpty())
                .map(set -> set.name() + ": " + set.note())
                .toList();
    }

    public BenchDesign design() {
        return new BenchDesign(limit, options, distractors, order, format, questions, alpha, abstainFloor, seed);
    }
}
