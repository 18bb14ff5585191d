package oneply.lab.grade;

import oneply.lab.bench.BenchDesign;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a run of grading, apart from its model, its sets and its engine.
 *
 * @param limit how many positions to sample; null for all
 */
public record GradeDesign(
        @Setting(
                label = "Positions",
                placeholder = "K",
                help = "Ask a seeded sample, at one call a position. Default: all.",
                min = 1)
        @Nullable
        Integer limit,

        @Setting(sameAs = BenchDesign.class) StateFormat format,
        @Setting(sameAs = BenchDesign.class) long seed) {}
