package oneply.lab.skills;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.score.Usage;
import oneply.lab.statement.Skill;
import oneply.lab.stats.Significance;
import oneply.lab.task.Marked;
import oneply.lab.task.Ordering;
import oneply.lab.task.Responses;
import oneply.lab.words.Phrases;
import org.jspecify.annotations.Nullable;

/**
 * The result of a run of skills.
 *
 * @param skills those that were asked for, in order
 * @param lookahead whether mate2 or mate3 is shown with its interval above 60%; null if neither has a pair
 * @param usage per twin
 */
public record SkillsSummary(
        String verdict,
        List<String> cautions,
        Map<String, SkillScore> skills,
        @Nullable Boolean lookahead,
        Usage usage) {

    public static SkillsSummary of(SkillsSettings settings, Responses responses) {
        Map<String, List<Marked>> answers = Marked.byQuestion(inWholePairs(responses.marked()));
        Map<String, Ordering> orderings = new LinkedHashMap<>();
        settings.pairs().forEach((skill, pairs) -> {
            if (pairs > 0) {
                orderings.put(skill, Ordering.of(answers.getOrDefault(skill, List.of())));
            }
        });
        List<String> family = List.copyOf(orderings.keySet());
        double[] holm = Significance.holm(
                orderings.values().stream().mapToDouble(Ordering::p).toArray());
        Map<String, SkillScore> skills = new LinkedHashMap<>();
        Map<Skill, SkillScore> scored = new EnumMap<>(Skill.class);
        for (String skill : settings.pairs().keySet()) {
            SkillScore score = SkillScore.of(
                    answers.getOrDefault(skill, List.of()),
                    orderings.getOrDefault(skill, Ordering.of(List.of())),
                    family.contains(skill) ? holm[family.indexOf(skill)] : 1);
            skills.put(skill, score);
            if (score.n() > 0) {
                scored.put(Skill.named(skill), score);
            }
        }
        List<String> cautions = new ArrayList<>(responses.cautions(settings.declaration()));
        cautions.addAll(sizeCautions(settings, scored, family.size()));
        List<String> weak = scored.entrySet().stream()
                .filter(each ->
                        each.getKey().needsLookahead() && each.getValue().mastery() == Mastery.WEAK)
                .map(each -> each.getKey().label())
                .toList();
        if (!weak.isEmpty()) {
            cautions.add("The weak result on " + Phrases.list(weak) + " is no sign of lookahead: rules that never play"
                    + " a reply can order nearly 60% of such twins.");
        }
        return new SkillsSummary(
                responses.qualify(SkillsVerdict.of(scored)), cautions, skills, lookahead(scored), responses.usage());
    }

    private static @Nullable Boolean lookahead(Map<Skill, SkillScore> scored) {
        List<Mastery> deep = scored.entrySet().stream()
                .filter(each -> each.getKey().needsLookahead())
                .map(each -> each.getValue().mastery())
                .toList();
        return deep.isEmpty() ? null : deep.contains(Mastery.PARTIAL) || deep.contains(Mastery.RELIABLE);
    }

    private static List<Marked> inWholePairs(List<Marked> answers) {
        Map<String, List<Marked>> pairs = new LinkedHashMap<>();
        answers.forEach(one -> pairs.computeIfAbsent(String.valueOf(one.item().twin()), name -> new ArrayList<>())
                .add(one));
        return pairs.values().stream()
                .filter(pair -> pair.size() == 2)
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> sizeCautions(SkillsSettings settings, Map<Skill, SkillScore> scored, int family) {
        List<String> cautions = new ArrayList<>();
        List<String> absent = settings.pairs().entrySet().stream()
                .filter(each -> each.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
        if (!absent.isEmpty()) {
            cautions.add("Not tested, because the sets gave no twins: " + Phrases.list(absent) + ".");
        }
        Integer limit = settings.limit();
        List<String> fewer = settings.pairs().entrySet().stream()
                .filter(each -> limit != null && each.getValue() > 0 && each.getValue() < limit)
                .map(each -> each.getKey() + " (" + each.getValue() + ")")
                .toList();
        if (!fewer.isEmpty()) {
            cautions.add("There are fewer pairs than the " + limit + " asked for: " + Phrases.list(fewer) + ".");
        }
        // The sign test of n pairs that are all right has p = 2 / 2^n.
        int fewest = (int) Math.ceil(Math.log(2 * family / Significance.LEVEL) / Math.log(2));
        List<String> few = scored.entrySet().stream()
                .filter(each -> each.getValue().n() < fewest && !each.getValue().shown())
                .map(each -> each.getKey().label())
                .toList();
        if (!few.isEmpty()) {
            cautions.add("Too few pairs of " + Phrases.list(few) + ": even a perfect model may need " + fewest
                    + " to show a skill.");
        }
        return cautions;
    }
}
