package oneply.app.kinds.skills;

import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.lab.bench.BenchDesign;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import oneply.lab.skills.ShippedTwins;
import oneply.lab.skills.SkillsDesign;
import oneply.lab.skills.TwinMaker;
import oneply.lab.statement.Skill;
import org.jspecify.annotations.Nullable;

/** What {@code oneply skills} takes. */
public record SkillsRequest(
        @Setting(sameAs = BenchRequest.class) String model,

        @Setting(label = "Skills", placeholder = "S", help = "The skills to test. Default: all.")
        List<Skill> skill,

        @Setting(
                label = "Sets",
                placeholder = "NAME",
                help = "Make fresh twins from these sets. Default: the shipped twins.")
        List<String> set,

        @Setting(
                label = "Pairs for each skill",
                placeholder = "K",
                help = "Pairs of twins for each skill, at two calls a pair. Default: " + ShippedTwins.PAIRS_PER_SKILL
                        + ", all that are shipped.",
                min = 1,
                max = TwinMaker.MAX_PAIRS)
        @Nullable
        Integer limit,

        @Setting(sameAs = BenchDesign.class) StateFormat format,
        @Setting(sameAs = BenchDesign.class) long seed) {
    SkillsDesign design() {
        return new SkillsDesign(skill, limit, format, seed);
    }
}
