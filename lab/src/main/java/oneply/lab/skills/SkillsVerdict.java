package oneply.lab.skills;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import oneply.lab.statement.Skill;
import oneply.lab.words.Phrases;

/** Where judgment stops, in words. It speaks only of the skills that were tested. */
final class SkillsVerdict {
    private final Map<Skill, SkillScore> scores;

    private SkillsVerdict(Map<Skill, SkillScore> scores) {
        this.scores = scores;
    }

    /** Takes the skills that have pairs, in order. */
    static String of(Map<Skill, SkillScore> scores) {
        return scores.isEmpty() ? "No pair is answered yet." : new SkillsVerdict(scores).text();
    }

    private String text() {
        List<String> sentences = new ArrayList<>();
        List<Skill> reliable = with(Mastery.RELIABLE);
        if (!reliable.isEmpty()) {
            sentences.add(reliable(reliable));
        }
        if (!with(Mastery.PARTIAL).isEmpty()) {
            sentences.add("Partly shown: " + withShares(Mastery.PARTIAL) + ".");
        }
        if (!with(Mastery.WEAK).isEmpty()) {
            sentences.add("Weakly shown: " + withShares(Mastery.WEAK) + ".");
        }
        List<Skill> missing = with(Mastery.NOT_SHOWN);
        if (!missing.isEmpty()) {
            sentences.add(missing(missing));
        }
        return String.join(" ", sentences);
    }

    private static String reliable(List<Skill> skills) {
        List<String> seen = skills.stream()
                .filter(skill -> skill != Skill.PIECE)
                .map(SkillsVerdict::noun)
                .toList();
        if (!skills.contains(Skill.PIECE)) {
            return "Sees " + Phrases.list(seen) + ".";
        }
        boolean unbroken = skills.equals(List.of(Skill.values()).subList(0, skills.size()));
        if (unbroken && seen.size() > 2) {
            return "Reads the board and sees everything up to " + seen.get(seen.size() - 1) + ".";
        }
        return "Reads the board" + (seen.isEmpty() ? "" : " and sees " + Phrases.list(seen)) + ".";
    }

    private String missing(List<Skill> skills) {
        double high = skills.stream()
                .mapToDouble(skill -> requireNonNull(score(skill).orderedHigh()))
                .max()
                .orElseThrow();
        String bound = " (at most " + (int) Math.ceil(100 * high) + "%"
                + (high < Mastery.RELIABLE_FROM ? ")." : ": too few pairs to tell).");
        List<Skill> all = List.of(Skill.values());
        if (skills.equals(all)) {
            return "No skill is shown, not even reading the board" + bound;
        }
        if (skills.size() > 1 && skills.equals(all.subList(all.size() - skills.size(), all.size()))) {
            return "Not shown from " + skills.get(0).label() + " on" + bound;
        }
        return "Not shown: " + Phrases.list(skills.stream().map(Skill::label).toList()) + bound;
    }

    private String withShares(Mastery mastery) {
        return Phrases.list(with(mastery).stream()
                .map(skill -> skill.label() + " ("
                        + Phrases.percent(requireNonNull(score(skill).ordered())) + ")")
                .toList());
    }

    private List<Skill> with(Mastery mastery) {
        return scores.keySet().stream()
                .filter(skill -> score(skill).mastery() == mastery)
                .toList();
    }

    private SkillScore score(Skill skill) {
        return requireNonNull(scores.get(skill));
    }

    private static String noun(Skill skill) {
        return switch (skill) {
            case PIECE -> "pieces";
            case ATTACK -> "attacks";
            case LEGAL -> "legal moves";
            case CHECK -> "checks";
            case RECAPTURE -> "recaptures";
            case MATE1 -> "mate in one";
            case MATE2 -> "mate in two";
            case MATE3 -> "mate in three";
        };
    }
}
