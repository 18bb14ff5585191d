package oneply.app.kinds.skills;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.server.live.Readings;
import oneply.lab.setting.Setting;
import oneply.lab.skills.AnsweredPair;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.skills.SkillsSummary;
import oneply.lab.statement.Skill;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The answered pairs of one run of skills, the most wrongly ordered first. */
public record TwinBrowser(RunView<SkillsSettings, SkillsSummary> run, Readings readings) {
    private static final Comparator<AnsweredPair> WORST_FIRST =
            Comparator.comparingDouble(AnsweredPair::ordered).thenComparingDouble(TwinBrowser::lead);

    /** How a pair was ordered. One with a refusal is wrong. */
    public enum PairOutcome {
        WRONG,
        TIED,
        RIGHT;

        static PairOutcome of(AnsweredPair pair) {
            return values()[(int) (2 * pair.ordered())];
        }
    }

    /** Which pairs to list. */
    public record Filter(
            @Setting(help = "Only pairs of this skill.") @Nullable
            Skill skill,

            @Setting(help = "Only pairs that were ordered so.") @Nullable
            PairOutcome outcome) {}

    /**
     * One page of the pairs that pass a filter.
     *
     * @param total how many pass the filter
     * @param outcomes how many of each outcome pass the rest of it
     */
    public record TwinPage(int total, long offset, Map<String, Integer> outcomes, List<AnsweredPair> twins) {}

    /** The pairs in the order in which they were asked. */
    record Listing(List<AnsweredPair> pairs) {}

    public TwinPage page(Filter filter, long offset, long limit) {
        Skill skill = filter.skill();
        List<AnsweredPair> ofSkill = pairs().filter(
                        pair -> skill == null || skill.label().equals(pair.skill()))
                .toList();
        Map<String, Integer> outcomes = new LinkedHashMap<>();
        for (PairOutcome outcome : PairOutcome.values()) {
            outcomes.put(Json.label(outcome), (int) ofSkill.stream()
                    .filter(pair -> PairOutcome.of(pair) == outcome)
                    .count());
        }
        List<AnsweredPair> passing = ofSkill.stream()
                .filter(pair -> filter.outcome() == null || filter.outcome() == PairOutcome.of(pair))
                .sorted(WORST_FIRST)
                .toList();
        return new TwinPage(
                passing.size(),
                offset,
                outcomes,
                passing.stream().skip(offset).limit(limit).toList());
    }

    void publish(Site site) throws IOException {
        site.data(
                "runs/" + run.id() + "/twins.json",
                pairs().limit(site.caps().positions()).sorted(WORST_FIRST).toList());
    }

    private Stream<AnsweredPair> pairs() {
        return readings.listing(run, Listing.class).pairs().stream();
    }

    private static double lead(AnsweredPair pair) {
        Double yes = pair.yes().probability();
        Double no = pair.no().probability();
        return yes == null || no == null ? 0 : yes - no;
    }
}
