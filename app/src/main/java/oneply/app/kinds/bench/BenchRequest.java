package oneply.app.kinds.bench;

import java.util.List;
import oneply.lab.bench.BenchDesign;
import oneply.lab.setting.Setting;

/** What {@code bench} takes. */
public record BenchRequest(
        @Setting(label = "Model", placeholder = "M", help = "A model or baseline; see: models list.", required = true)
        String model,

        @Setting(label = "Sets", placeholder = "NAME", help = "The sets to run. Default: the shipped sets.")
        List<String> set,

        @Setting.Group BenchDesign design) {}
