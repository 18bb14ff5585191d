package oneply.app.kinds.bench;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The flags of {@code bench}; null for those left unsaid.
 *
 * @param set the sets to run; the shipped ones if there are none
 * @param options a number, or {@code all}
 */
public record BenchRequest(
        String model,
        @Nullable List<String> set,
        @Nullable Integer limit,
        @Nullable String options,
        @Nullable Distractors distractors,
        @Nullable OptionOrder order,
        @Nullable StateFormat format,
        @Nullable QuestionMode questions,
        @Nullable Double alpha,
        @Nullable Double abstainFloor,
        @Nullable Long seed) {

    BenchDesign design() {
        BenchDesign usual = BenchDesign.DEFAULT;
        return new BenchDesign(
                limit,
                options == null ? usual.options() : sheetSize(options),
                requireNonNullElse(distractors, usual.distractors()),
                requireNonNullElse(order, usual.order()),
                requireNonNullElse(format, usual.format()),
                requireNonNullElse(questions, usual.questions()),
                requireNonNullElse(alpha, usual.alpha()),
                requireNonNullElse(abstainFloor, usual.abstainFloor()),
                requireNonNullElse(seed, usual.seed()));
    }

    private static @Nullable Integer sheetSize(String text) {
        try {
            return text.equalsIgnoreCase("all") ? null : Integer.valueOf(text);
        } catch (NumberFormatException e) {
            throw new BadInputException("--options must be a whole number or all, not " + text, e);
        }
    }
}
