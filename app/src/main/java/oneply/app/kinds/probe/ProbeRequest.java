package oneply.app.kinds.probe;

import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.probe.Arm;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** What {@code probe} takes. */
public record ProbeRequest(
        @Setting(sameAs = BenchRequest.class) String model,
        @Setting(sameAs = BenchRequest.class) List<String> set,

        @Setting(sameAs = BenchDesign.class, help = "Probe a seeded sample, at up to 9 calls a position.") @Nullable
        Integer limit,

        @Setting(
                label = "Arms",
                placeholder = "ARM",
                help = "The ways to ask again; repeat is always run. Default: all.")
        List<Arm> arms,

        @Setting(sameAs = BenchDesign.class) @Nullable Integer options,
        @Setting(sameAs = BenchDesign.class) Distractors distractors,
        @Setting(sameAs = BenchDesign.class) StateFormat format,

        @Setting(
                label = "The other format",
                placeholder = "F",
                help = "For the format arm. Default: fen, or board if the original is fen.")
        @Nullable
        StateFormat otherFormat,

        @Setting(
                sameAs = BenchDesign.class,
                label = "Three questions in",
                help = "Three calls for a position, or one.",
                without = "move")
        QuestionMode questions,

        @Setting(sameAs = BenchDesign.class) long seed) {
    /** Always shuffled, or a liking for a kind of move could pass for a liking for a slot. */
    BenchRequest original() {
        return new BenchRequest(
                model,
                set,
                BenchDesign.DEFAULT
                        .withLimit(limit)
                        .withSheet(options, distractors, OptionOrder.SHUFFLED)
                        .withPrompt(format, questions)
                        .withSeed(seed));
    }
}
