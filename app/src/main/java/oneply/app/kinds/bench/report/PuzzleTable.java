package oneply.app.kinds.bench.report;

import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.score.PuzzleRating;
import oneply.lab.stats.FittedRating;
import org.jspecify.annotations.Nullable;

/** The model's puzzle rating above those of its rivals on the same sheets. */
final class PuzzleTable {
    private PuzzleTable() {}

    static Table of(PuzzleRating ratings) {
        Table table = new Table("puzzle rating, first move", "n", "rating", "95% interval").numericFrom(1);
        add(table, "this run", ratings.n(), ratings.model());
        add(table, "  chance", ratings.n(), ratings.chance());
        add(table, "  check-spotter", ratings.n(), ratings.checkSpotter());
        add(table, "  fewest-replies", ratings.n(), ratings.fewestReplies());
        FittedRating instinct = ratings.instinct();
        if (instinct != null) {
            add(table, "  instinct", ratings.n(), instinct);
        }
        return table;
    }

    private static void add(Table table, String label, int n, FittedRating fit) {
        table.row(
                label,
                Numbers.count(n),
                Numbers.fixed(fit.rating(), 0),
                fit.low() == null && fit.high() == null
                        ? "unbounded on both sides"
                        : end(fit.low()) + " to " + end(fit.high()));
    }

    private static String end(@Nullable Double rating) {
        return rating == null ? "unbounded" : Numbers.fixed(rating, 0);
    }
}
