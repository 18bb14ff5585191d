package oneply.lab.skills;

import java.util.List;
import oneply.lab.bench.BenchDesign;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import oneply.lab.statement.Skill;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a run of skills, apart from its model and its sets.
 *
 * @param skill empty for all; they are kept in their own order, each once
 * @param limit pairs for each skill; null for as many as are shipped
 */
public record SkillsDesign(
        @Setting(label = "Skills", placeholder = "S", help = "The skills to test. Default: all.")
        List<Skill> skill,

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

    public SkillsDesign {
        skill = skill.isEmpty()
                ? List.of(Skill.values())
                : skill.stream().distinct().sorted().toList();
        Settings.check(SkillsDesign.class, "limit", limit);
    }

    int pairs() {
        return limit == null ? ShippedTwins.PAIRS_PER_SKILL : limit;
    }
}
