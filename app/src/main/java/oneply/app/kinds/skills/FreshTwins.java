package oneply.app.kinds.skills;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.Progress;
import oneply.lab.sets.PositionSet;
import oneply.lab.skills.SkillsDesign;
import oneply.lab.skills.SkillsPlan;

/** Makes twins from sets, and keeps them: they take minutes, and a study wants the same ones for each model. */
public final class FreshTwins {
    private final Map<List<?>, SoftReference<SkillsPlan>> made = new ConcurrentHashMap<>();
    private Meter meter = making -> making.apply(Progress.NONE);

    /** Lends the making a progress bar, for as long as it lasts. */
    @FunctionalInterface
    public interface Meter {
        SkillsPlan around(Function<Progress, SkillsPlan> making);
    }

    FreshTwins() {}

    public void showProgress(Meter shown) {
        meter = shown;
    }

    SkillsPlan of(SkillsDesign design, List<PositionSet> sets) {
        List<?> key = List.of(
                design, sets.stream().map(BenchSettings.SetReference::of).toList());
        SoftReference<SkillsPlan> kept = made.get(key);
        SkillsPlan plan = kept == null ? null : kept.get();
        if (plan == null) {
            plan = meter.around(progress -> new SkillsPlan(design, sets, progress));
            made.put(key, new SoftReference<>(plan));
        }
        return plan;
    }
}
