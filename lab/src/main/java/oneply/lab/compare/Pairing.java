package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;

/**
 * How two runs fit together, and what their comparison shows. The counts are of mate positions.
 *
 * @param first the id of a run, as is {@code second}
 * @param otherSheet left out: both answered them, but on different options
 * @param onlyFirst left out: only the first run answered them
 * @param reordered paired, though the options stood in another order
 * @param disagreements paired, and solved by just one of the two
 */
public record Pairing(
        String first,
        String second,
        String verdict,
        List<String> cautions,
        List<Mismatch> differs,
        int paired,
        int otherSheet,
        int onlyFirst,
        int onlySecond,
        int reordered,
        int disagreements) {

    static Pairing of(Pairs pairs, List<Difference> differences) {
        Contender first = pairs.first().contender();
        Contender second = pairs.second().contender();
        List<Mismatch> differs = Mismatch.between(first.settings(), second.settings());
        return new Pairing(
                first.run(),
                second.run(),
                pairs.all().isEmpty() ? whyNone(pairs, differs) : Ruling.of(pairs, differences, differs),
                cautions(pairs, differs),
                differs,
                pairs.all().size(),
                pairs.otherSheet(),
                pairs.onlyIn(pairs.first()),
                pairs.onlyIn(pairs.second()),
                pairs.reordered(),
                (int) pairs.all().stream().filter(Pairs.Pair::disagree).count());
    }

    private static String whyNone(Pairs pairs, List<Mismatch> differs) {
        return "Nothing pairs between " + names(pairs) + ": "
                + (pairs.otherSheet() > 0
                        ? "they share " + Ruling.positions(pairs.otherSheet()) + ", but never on the same options."
                        : "they answered no mate position in common.")
                + (differs.isEmpty() ? "" : " They differ in " + Mismatch.describe(differs) + ".");
    }

    private static List<String> cautions(Pairs pairs, List<Mismatch> differs) {
        List<String> cautions = new ArrayList<>();
        if (!differs.isEmpty()) {
            cautions.add("The runs of " + names(pairs) + " differ in " + Mismatch.describe(differs) + ".");
        }
        if (pairs.otherSheet() > 0) {
            cautions.add("Left out: " + Ruling.positions(pairs.otherSheet()) + " where " + names(pairs)
                    + " had different options. Those that remain may be unlike the rest, with fewer legal moves.");
        }
        int first = pairs.onlyIn(pairs.first());
        int second = pairs.onlyIn(pairs.second());
        if (first + second > 0) {
            cautions.add("Left out: " + Ruling.positions(first) + " answered only by "
                    + pairs.first().label() + ", and " + second + " only by "
                    + pairs.second().label() + ".");
        }
        if (pairs.reordered() > 0) {
            cautions.add("In " + Ruling.positions(pairs.reordered()) + ", " + names(pairs)
                    + " had the same options in another order, which can change an answer.");
        }
        return cautions;
    }

    private static String names(Pairs pairs) {
        return pairs.first().label() + " and " + pairs.second().label();
    }
}
