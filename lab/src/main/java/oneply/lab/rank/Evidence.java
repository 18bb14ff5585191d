package oneply.lab.rank;

import java.util.List;
import oneply.lab.stats.Mean;
import org.jspecify.annotations.Nullable;

/**
 * What one finished run says of its model, in terms that every kind of run shares.
 *
 * @param scores null for a test that ranks nobody
 * @param unit what a latency and a cost are per, such as "position"
 * @param meanCostUsd per unit; null if unknown
 */
public record Evidence(
        @Nullable Scores scores,
        List<Fact> facts,
        List<String> cautions,
        String unit,
        @Nullable Double meanCostUsd) {

    /** Of a test that only adds an entry to the card. */
    public static Evidence unranked(String topic, String text, List<String> cautions) {
        return new Evidence(null, List.of(Fact.of(topic, text, List.of())), cautions, "", null);
    }

    /**
     * One entry on a model's card.
     *
     * @param column the heading under which a terminal shows {@code brief}; empty if the ranking says as much
     */
    public record Fact(String topic, String text, String column, String brief, List<Bar> bars) {
        public static Fact of(String topic, String text, List<Bar> bars) {
            return new Fact(topic, text, "", "", bars);
        }
    }

    /**
     * A share with its interval.
     *
     * @param chance what guessing scores, if that means anything
     * @param shown false if it is not told apart from chance
     */
    public record Bar(String label, Mean share, @Nullable Double chance, boolean shown) {}
}
