package oneply.lab.bench;

import java.util.Map;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Request;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a benchmark, apart from its model and its sets.
 *
 * @param limit how many positions to sample; null for all
 * @param options the size of a sheet; null for every legal move
 */
public record BenchDesign(
        @Setting(
                label = "Positions",
                placeholder = "K",
                help = "Ask a seeded sample, spread evenly over the groups. Default: all.",
                min = 1)
        @Nullable
        Integer limit,

        @Setting(
                label = "Options: a number or all",
                help = "Moves offered in each position.",
                byDefault = "12",
                word = "all",
                min = 2)
        @Nullable
        Integer options,

        @Setting(label = "Wrong moves offered", placeholder = "D", help = "The wrong moves.", byDefault = "forcing")
        Distractors distractors,

        @Setting(label = "Order of options", placeholder = "O", help = "The options' order.", byDefault = "shuffled")
        OptionOrder order,

        @Setting(label = "Position as", placeholder = "F", help = "How the position is written.", byDefault = "board")
        StateFormat format,

        @Setting(
                label = "Questions",
                placeholder = "Q",
                help = "The three questions in three calls or in one, or the move question alone.",
                byDefault = "separate")
        QuestionMode questions,

        @Setting(sameAs = Request.class) double alpha,

        @Setting(
                label = "Abstain floor",
                placeholder = "P",
                help = "A model without its own flag abstains below this.",
                byDefault = "" + Abstention.DEFAULT_FLOOR,
                min = 0,
                max = 1)
        double abstainFloor,

        @Setting(label = "Seed", help = "Seeds every draw of the run.", byDefault = "1")
        long seed) {
    /** The seed is a constant, so that any two runs pair. */
    public static final BenchDesign DEFAULT = Settings.read(BenchDesign.class, Map.of());

    public BenchDesign {
        Settings.check(BenchDesign.class, "limit", limit);
        Settings.check(BenchDesign.class, "options", options);
        Settings.check(BenchDesign.class, "alpha", alpha);
        Settings.check(BenchDesign.class, "abstainFloor", abstainFloor);
    }

    public BenchDesign withLimit(@Nullable Integer value) {
        return new BenchDesign(value, options, distractors, order, format, questions, alpha, abstainFloor, seed);
    }

    public BenchDesign withSheet(@Nullable Integer size, Distractors from, OptionOrder in) {
        return new BenchDesign(limit, size, from, in, format, questions, alpha, abstainFloor, seed);
    }

    public BenchDesign withPrompt(StateFormat state, QuestionMode mode) {
        return new BenchDesign(limit, options, distractors, order, state, mode, alpha, abstainFloor, seed);
    }

    public BenchDesign withSeed(long value) {
        return new BenchDesign(limit, options, distractors, order, format, questions, alpha, abstainFloor, value);
    }
}
