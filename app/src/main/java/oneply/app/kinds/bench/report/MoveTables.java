package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.UNDEFINED;
import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.estimate;
import static oneply.app.report.Numbers.pValue;
import static oneply.app.report.Numbers.percent;
import static oneply.app.report.Numbers.percentRange;
import static oneply.app.report.Numbers.share;

import java.util.LinkedHashMap;
import java.util.Map;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Claim;
import oneply.lab.score.GroupScore;
import oneply.lab.score.Slice;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The tables of the move question. */
record MoveTables(BenchSummary summary) {
    private static final int LONGEST_LABEL = 20;

    /** Each group with its parts indented beneath it, for the terminal. */
    Table overview() {
        Table table = accuracyTable("group", "spotter", "fewest");
        summary.groups().forEach((name, group) -> {
            addRow(table, name, group.whole(), claim(name, false));
            parts(group)
                    .forEach((part, slice) -> addRow(
                            table,
                            Prose.clip("  " + part, LONGEST_LABEL),
                            slice,
                            part.equals("hard") ? claim(name, true) : null));
        });
        return table;
    }

    Table depthCurve() {
        Table table = accuracyTable("group");
        summary.groups().forEach((name, group) -> addRow(table, name, group.whole(), claim(name, false)));
        return table;
    }

    Table parts() {
        Table table = accuracyTable("positions");
        summary.groups()
                .forEach((name, group) -> parts(group)
                        .forEach((part, slice) -> addRow(
                                table, name + ", " + part, slice, part.equals("hard") ? claim(name, true) : null)));
        return table;
    }

    Table claims() {
        Table table = new Table(
                        "positions",
                        "n",
                        "chance p",
                        "check-spotter p",
                        "fewest-replies p",
                        "instinct p",
                        "largest, corrected",
                        "beats them?",
                        "strongest rival",
                        "lead in points")
                .numeric(1, 2, 3, 4, 5, 6, 9);
        for (Claim claim : summary.claims()) {
            table.row(
                    claim.group() + (claim.hard() ? ", hard" : ""),
                    count(claim.n()),
                    pValue(claim.chanceP()),
                    pValue(claim.checkSpotterP()),
                    pValue(claim.fewestRepliesP()),
                    pValue(claim.instinctP()),
                    pValue(claim.adjustedP()),
                    claim.beyondShortcuts() ? "yes" : "not shown",
                    Json.label(claim.strongestRival()),
                    Numbers.points(
                            claim.lead().value(),
                            claim.lead().low(),
                            claim.lead().high()));
        }
        return table;
    }

    Table regret() {
        Table table = new Table("group", "moves lost", "fastest mate", "slower mate", "no mate").numericFrom(1);
        summary.groups().forEach((name, group) -> {
            GroupScore.Regret regret = group.regret();
            if (regret != null) {
                table.row(
                        name,
                        estimate(regret.mean(), 2),
                        share(regret.fastestMate()),
                        share(regret.slowerMate()),
                        share(regret.noMate()));
            }
        });
        return table;
    }

    private static Map<String, Slice> parts(GroupScore group) {
        Map<String, Slice> parts = new LinkedHashMap<>();
        if (group.hard() != null && group.hard().n() > 0) {
            parts.put("hard", group.hard());
        }
        if (group.quietKeys() != null && group.quietKeys().n() > 0) {
            parts.put("key gives no check", group.quietKeys());
        }
        group.sets().forEach((set, slice) -> parts.put("in " + set, slice));
        return parts;
    }

    private @Nullable Claim claim(String group, boolean hard) {
        return summary.claims().stream()
                .filter(claim -> claim.group().equals(group) && claim.hard() == hard)
                .findFirst()
                .orElse(null);
    }

    private static Table accuracyTable(String label) {
        return accuracyTable(label, "check-spotter", "fewest-replies");
    }

    private static Table accuracyTable(String label, String spotter, String fewest) {
        return new Table(label, "n", "accuracy", "95% interval", "chance", spotter, fewest, "instinct", "p")
                .numericFrom(1);
    }

    private static void addRow(Table table, String label, Slice slice, @Nullable Claim claim) {
        table.row(
                label,
                count(slice.n()),
                percent(slice.accuracy()),
                percentRange(slice.accuracyLow(), slice.accuracyHigh()),
                percent(slice.chance()),
                percent(slice.checkSpotter()),
                percent(slice.fewestReplies()),
                percent(slice.instinct()),
                claim == null ? UNDEFINED : pValue(claim.adjustedP()));
    }
}
