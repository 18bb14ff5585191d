package oneply.lab.bench;

import oneply.lab.decision.Abstention;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a benchmark, apart from its model and its sets.
 *
 * @param limit how many positions to sample; null for all
 * @param options the size of a sheet; null for every legal move
 */
public record BenchDesign(
        @Nullable Integer limit,
        @Nullable Integer options,
        Distractors distractors,
        OptionOrder order,
        StateFormat format,
        QuestionMode questions,
        double alpha,
        double abstainFloor,
        long seed) {

    /** The seed is a constant, so that any two runs pair. */
    public static final BenchDesign DEFAULT = new BenchDesign(
            null,
            12,
            Distractors.FORCING,
            OptionOrder.SHUFFLED,
            StateFormat.BOARD,
            QuestionMode.SEPARATE,
            Request.DEFAULT_ALPHA,
            Abstention.DEFAULT_FLOOR,
            1);

    public BenchDesign {
        if (limit != null && limit < 1) {
            throw new BadInputException("--limit must be at least 1, not " + limit);
        }
        if (options != null && options < 2) {
            throw new BadInputException("--options must be at least 2, or all, not " + options);
        }
        Request.requireAlpha(alpha);
        if (!(abstainFloor >= 0 && abstainFloor <= 1)) {
            throw new BadInputException("--abstain-floor must be from 0 to 1, not " + abstainFloor);
        }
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
