package oneply.app.kinds.study;

import java.util.List;
import java.util.Optional;
import oneply.lab.bench.BenchDesign;
import oneply.lab.decision.Prompt;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import oneply.lab.study.TestName;
import org.jspecify.annotations.Nullable;

/**
 * What {@code oneply study} takes.
 *
 * @param prompts an empty one is the standard wording. They come from files, so only the command line gives any.
 */
public record StudyRequest(
        @Setting(
                label = "Models",
                placeholder = "M",
                help = "A model to study; see: models list. Default: four baselines, on a small sample.")
        List<String> model,

        @Setting(label = "Tests", placeholder = "T", help = "The tests. Default: skills, bench and grade.")
        List<TestName> test,

        @Setting(label = "Position as", placeholder = "F", help = "How positions are written. Default: board.")
        List<StateFormat> format,

        @Setting(
                label = "Sets",
                placeholder = "NAME",
                help = "Take positions from this set. Default: the shipped ones.")
        List<String> set,

        @Setting(
                label = "Size of each test",
                placeholder = "K",
                help = "Positions in each test, pairs of twins for each skill, and pairs of games. Default: all.",
                min = 1)
        @Nullable
        Integer limit,

        @Setting(sameAs = BenchDesign.class) long seed,

        @Setting(label = "Ask everything again", help = "Reuse no earlier run, as when a server has another model now.")
        boolean fresh,

        @Nullable List<Optional<Prompt>> prompts) {

    public StudyRequest withPrompts(List<Optional<Prompt>> wordings) {
        return new StudyRequest(model, test, format, set, limit, seed, fresh, wordings);
    }
}
