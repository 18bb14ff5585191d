package oneply.app.kinds.rating;

import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.rating.Ladder;
import oneply.lab.rating.Rating;
import oneply.lab.stats.PairCounts;

/** A ladder as the terminal shows it: its rungs, and the matches behind their labels. */
public final class LadderText {
    private LadderText() {}

    public static String render(Ladder ladder) {
        Table rungs = new Table("player", "label", "error").numericFrom(1);
        ladder.rungs()
                .forEach(rung -> rungs.row(
                        rung.spec(), Numbers.fixed(rung.label(), 0), "±" + Numbers.fixed(rung.labelError(), 0)));
        Table links = new Table("random moves", "pairs", "gap in Elo (95%)").numericFrom(1);
        for (Ladder.Link link : ladder.links()) {
            Rating match = link.rating();
            links.row(
                    Numbers.percent(link.stronger()) + " against " + Numbers.percent(link.weaker()),
                    Numbers.count(PairCounts.of(link.pairs()).pairs()),
                    Numbers.estimate(match.eloDifference(), match.eloLow(), match.eloHigh(), 0));
        }
        return String.join("\n\n", ladder.title(), rungs.text(), links.text());
    }
}
