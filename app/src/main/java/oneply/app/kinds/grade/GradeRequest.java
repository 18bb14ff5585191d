package oneply.app.kinds.grade;

import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.grade.GradeDesign;
import oneply.lab.setting.Setting;

/** What {@code oneply grade} takes. */
public record GradeRequest(
        @Setting(sameAs = BenchRequest.class) String model,

        @Setting(
                label = "Sets",
                placeholder = "NAME",
                help = "The sets to ask about. Default: selfplay-ordinary, whose scores are shipped.")
        List<String> set,

        @Setting.Group GradeDesign design,

        @Setting(
                label = "Engine's depth",
                placeholder = "D",
                help = "How deep the engine scores each move. Two more take about three times as long.",
                byDefault = "" + ScorerSetup.DEFAULT_DEPTH,
                min = 1,
                max = ScorerSetup.MAX_DEPTH)
        int depth,

        @Setting(
                label = "Engine",
                placeholder = "NAME",
                help = "The engine that scores the moves.",
                byDefault = ScorerSetup.DEFAULT_ENGINE)
        String engine) {}
