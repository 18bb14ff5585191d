package oneply.lab.compare;

import java.util.List;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.rank.Measure;

/**
 * Two or more benchmark runs, each against each. All of its tests are corrected as one family.
 *
 * @param verdict the verdicts of the pairings, joined
 * @param cautions those about each run, then those about each pairing
 */
public record Comparison(
        String verdict,
        List<String> cautions,
        List<Entrant> runs,
        List<Pairing> pairings,
        List<Difference> comparisons,
        Standings ranking)
        implements Shortfalls {

    /** With the ranking that follows from the rows. */
    public Comparison(
            String verdict,
            List<String> cautions,
            List<Entrant> runs,
            List<Pairing> pairings,
            List<Difference> comparisons) {
        this(verdict, cautions, runs, pairings, comparisons, rank(runs, comparisons));
    }

    private static Standings rank(List<Entrant> runs, List<Difference> rows) {
        return Standings.of(
                Measure.Scale.SHARE,
                runs,
                rows.stream()
                        .filter(row -> !row.group().endsWith("-hard"))
                        .map(row -> new Standings.Pair(
                                row.group(),
                                row.n(),
                                row.first(),
                                (double) row.firstAccuracy().k() / row.n(),
                                row.second(),
                                (double) row.secondAccuracy().k() / row.n(),
                                row.separable())));
    }

    @Override
    public List<Shortfall> shortfalls() {
        return comparisons.stream()
                .map(row -> new Shortfall(row.group(), 100 * row.difference(), 100 * row.high(), row.separable()))
                .toList();
    }

    @Override
    public int unpaired() {
        return pairings.stream()
                .mapToInt(pairing -> pairing.onlyFirst() + pairing.otherSheet())
                .sum();
    }

    /** A run, with the name by which the sentences call it. */
    public record Entrant(String run, String label, String model, ModelDeclaration.Kind kind, List<String> versions) {}

    public String label(String run) {
        return runs.stream()
                .filter(entrant -> entrant.run().equals(run))
                .findFirst()
                .orElseThrow()
                .label();
    }

    public List<Difference> of(Pairing pairing) {
        return comparisons.stream()
                .filter(row ->
                        row.first().equals(pairing.first()) && row.second().equals(pairing.second()))
                .toList();
    }
}
