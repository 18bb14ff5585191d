package oneply.app.kinds.skills;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.app.runs.RunView;
import oneply.lab.rank.Evidence;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Scores;
import oneply.lab.skills.AnsweredPair;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.skills.SkillsSummary;
import oneply.lab.stats.Mean;
import oneply.lab.task.Responses;

/** What a study takes from a run of skills. */
final class SkillsEvidence {
    private static final Measure ORDERED = new Measure(
            "Twins told apart",
            "How often it says yes more firmly on the board where a statement is true than on a near copy where it is"
                    + " false. Higher is better.",
            "pairs of twins",
            Measure.Scale.SHARE);

    private SkillsEvidence() {}

    static Evidence of(RunView<SkillsSettings, SkillsSummary> run) {
        SkillsSummary summary = run.summary();
        Map<String, Scores.Score> scores = new HashMap<>();
        Responses responses = Responses.read(run.events());
        Map<String, String> games = AnsweredPair.games(run.settings(), responses);
        for (AnsweredPair pair : AnsweredPair.all(responses)) {
            String key = String.join(
                    " ", pair.statement(), pair.yes().fen(), pair.no().fen());
            scores.put(key, new Scores.Score(games.getOrDefault(pair.twin(), key), pair.ordered(), List.of(0.5)));
        }
        List<Evidence.Bar> bars = new ArrayList<>();
        summary.skills().forEach((name, skill) -> {
            if (skill.n() > 0) {
                Mean ordered = new Mean(skill.n(), skill.ordered(), skill.orderedLow(), skill.orderedHigh());
                bars.add(new Evidence.Bar(name, ordered, 0.5, skill.shown()));
            }
        });
        return new Evidence(
                new Scores(ORDERED, scores, List.of(Scores.CHANCE), 2, bars.size() + 1),
                List.of(new Evidence.Fact(
                        "Where its judgment stops", summary.verdict(), "skills shown", shown(bars), bars)),
                summary.cautions(),
                "twin",
                summary.usage().meanCostUsd());
    }

    private static String shown(List<Evidence.Bar> bars) {
        int count = (int) bars.stream().filter(Evidence.Bar::shown).count();
        boolean unbroken = bars.subList(0, count).stream().allMatch(Evidence.Bar::shown);
        return count + " of " + bars.size()
                + (count > 0 && unbroken ? ", up to " + bars.get(count - 1).label() : "");
    }
}
