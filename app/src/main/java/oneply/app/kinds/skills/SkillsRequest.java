package oneply.app.kinds.skills;

import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.lab.setting.Setting;
import oneply.lab.skills.SkillsDesign;

/** What {@code oneply skills} takes. */
public record SkillsRequest(
        @Setting(sameAs = BenchRequest.class) String model,

        @Setting(
                label = "Sets",
                placeholder = "NAME",
                help = "Make fresh twins from these sets. Default: the shipped twins.")
        List<String> set,

        @Setting.Group SkillsDesign design) {}
