package oneply.app.kinds.skills;

import static oneply.lab.audit.Discrepancy.require;

import java.util.List;
import oneply.app.audit.Audit;
import oneply.lab.run.Progress;
import oneply.lab.skills.SkillsDesign;
import oneply.lab.skills.SkillsPlan;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.skills.TwinCheck;
import oneply.lab.statement.Skill;
import oneply.lab.task.Item;

/** Labels a published run's twins again, and holds them against its settings and the shipped twins. */
final class TwinAudit {
    private TwinAudit() {}

    static void check(SkillsSettings settings, List<Item> items, Audit audit) {
        for (TwinCheck.Fault fault : TwinCheck.ofItems(items)) {
            audit.differs("item " + fault.index() + ": " + fault.reason());
        }
        audit.counts().labels.add(items.size());
        settings.pairs()
                .forEach((skill, pairs) -> require(
                        items.stream()
                                        .filter(item -> skill.equals(item.group()))
                                        .count()
                                == 2L * pairs,
                        "it does not have the " + pairs + " pairs of " + skill + " that its settings give"));
        if (settings.sets().isEmpty()) {
            requireShipped(settings, items);
            audit.counts().fromShippedSets.add(items.size());
        }
    }

    /** Nobody can then have kept just the pairs that a model gets right. */
    private static void requireShipped(SkillsSettings settings, List<Item> items) {
        List<Skill> skills =
                settings.pairs().keySet().stream().map(Skill::named).toList();
        SkillsPlan shipped = new SkillsPlan(
                new SkillsDesign(skills, settings.limit(), settings.format(), settings.seed()),
                List.of(),
                Progress.NONE);
        require(
                shipped.items().equals(items)
                        && shipped.settings(settings.declaration())
                                .twinsSha256()
                                .equals(settings.twinsSha256()),
                "its twins are not the shipped ones that its settings give");
    }
}
