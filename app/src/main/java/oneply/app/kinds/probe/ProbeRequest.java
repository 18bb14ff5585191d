package oneply.app.kinds.probe;

import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.probe.Arm;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The flags of {@code probe}; null for those left unsaid. Those that {@code bench} has too mean the same.
 *
 * @param arms all of them if there are none
 * @param otherFormat what the format arm asks in
 */
public record ProbeRequest(
        String model,
        @Nullable List<String> set,
        @Nullable Integer limit,
        @Nullable List<Arm> arms,
        @Nullable String options,
        @Nullable Distractors distractors,
        @Nullable StateFormat format,
        @Nullable StateFormat otherFormat,
        @Nullable QuestionMode questions,
        @Nullable Long seed) {

    /** Always shuffled, or a liking for a kind of move could pass for a liking for a slot. */
    BenchRequest original() {
        return new BenchRequest(
                model, set, limit, options, distractors, OptionOrder.SHUFFLED, format, questions, null, null, seed);
    }

    List<Arm> chosenArms() {
        return arms == null ? List.of() : arms;
    }
}
