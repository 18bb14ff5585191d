package oneply.lab.grade;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import oneply.lab.words.Phrases;

/** The result in words: the loss beside its rivals'. A player is called better only where a corrected test says so. */
public final class GradeVerdict {
    private GradeVerdict() {}

    /** The first sentences of a verdict. {@code differences} are the player's loss less each rival's. */
    public static String loss(
            String player, Quality quality, Map<String, Quality> rivals, Map<String, LossDifference> differences) {
        if (quality.n() == 0) {
            return "No move is graded yet.";
        }
        List<String> claims = new ArrayList<>();
        add(claims, "is less than", rivals, differences, gap -> gap.separable() && gap.difference() < 0);
        add(claims, "is more than", rivals, differences, gap -> gap.separable() && gap.difference() > 0);
        add(claims, "cannot be told from", rivals, differences, gap -> !gap.separable());
        return String.format(
                Locale.ROOT,
                "%s loses %.1f points of win percentage a move (%.1f to %.1f), over %s. That %s.",
                player,
                quality.winLoss(),
                quality.winLossLow(),
                quality.winLossHigh(),
                Phrases.counted(quality.n(), "move"),
                String.join("; it ", claims));
    }

    static String of(
            String player,
            Quality quality,
            Map<String, Quality> rivals,
            Map<String, LossDifference> differences,
            BlunderWarning warning) {
        String loss = loss(player, quality, rivals, differences);
        Boolean shown = warning.shown();
        if (shown == null) {
            return loss;
        }
        boolean misleads = requireNonNull(warning.auroc().high()) < Math.min(0.5, requireNonNull(warning.byOptions()));
        return loss + " " + Phrases.percent(requireNonNull(quality.blunders())) + " of its moves are blunders, and "
                + (shown
                        ? "it is less confident when it makes one."
                        : misleads
                                ? "it is more confident when it makes one."
                                : "its confidence is not shown to warn of them.");
    }

    private static void add(
            List<String> claims,
            String claim,
            Map<String, Quality> rivals,
            Map<String, LossDifference> differences,
            Predicate<LossDifference> holds) {
        List<String> named = differences.entrySet().stream()
                .filter(rival -> holds.test(rival.getValue()))
                .map(rival -> String.format(
                        Locale.ROOT,
                        "%s (%.1f)",
                        rival.getKey(),
                        requireNonNull(rivals.get(rival.getKey())).winLoss()))
                .toList();
        if (!named.isEmpty()) {
            claims.add(claim + " " + Phrases.list(named));
        }
    }
}
