package oneply.lab.skills;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.hash.Sha256;
import oneply.lab.run.Progress;
import oneply.lab.sets.PositionSet;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.lab.task.Item;
import oneply.lab.words.Phrases;

/** The twins of one run, as the items that a {@link oneply.lab.task.Quiz} asks. */
public final class SkillsPlan {
    private final SkillsDesign design;
    private final List<PositionSet> sets;
    private final Map<Skill, List<Pair>> pairs = new EnumMap<>(Skill.class);

    /** Takes the first shipped pairs if there are no sets, and else makes pairs from them, which takes a while. */
    public SkillsPlan(SkillsDesign design, List<PositionSet> sets, Progress progress) {
        this.design = design;
        this.sets = List.copyOf(sets);
        long total = (long) design.pairs() * design.skill().size();
        for (Skill skill : design.skill()) {
            long before = (long) design.pairs() * pairs.size();
            pairs.put(
                    skill,
                    sets.isEmpty()
                            ? ShippedTwins.of(skill).stream()
                                    .limit(design.pairs())
                                    .toList()
                            : TwinMaker.fromSets(
                                    skill,
                                    sets,
                                    design.seed(),
                                    design.pairs(),
                                    (done, wanted) -> progress.update(before + done, total)));
        }
        if (pairs.values().stream().allMatch(List::isEmpty)) {
            throw new BadInputException("no position of "
                    + Phrases.list(sets.stream().map(PositionSet::name).toList()) + " gives twins for "
                    + Phrases.list(design.skill().stream().map(Skill::label).toList())
                    + ". Name a set with more mates of that length, or none for the shipped twins.");
        }
    }

    /** A pair of each skill in turn, so that a run that stops early has as much of one as of another. */
    public List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < design.pairs(); i++) {
            for (List<Pair> ofSkill : pairs.values()) {
                if (i < ofSkill.size()) {
                    items.addAll(TwinItems.of(ofSkill.get(i), i + 1, design.format()));
                }
            }
        }
        return items;
    }

    public SkillsSettings settings(ModelDeclaration model) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        pairs.forEach((skill, its) -> counts.put(skill.label(), its.size()));
        String file =
                TwinFile.write(pairs.values().stream().flatMap(List::stream).toList());
        return new SkillsSettings(
                model.name(),
                model,
                sets.stream().map(BenchSettings.SetReference::of).toList(),
                design.limit(),
                Collections.unmodifiableMap(counts),
                Sha256.of(file.getBytes(UTF_8)),
                design.format(),
                design.format().version(),
                Statement.VERSION,
                design.seed());
    }
}
