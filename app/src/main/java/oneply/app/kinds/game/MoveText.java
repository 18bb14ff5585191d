package oneply.app.kinds.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.lab.play.Moved;
import oneply.lab.player.Judgment;
import oneply.lab.player.SearchNote;
import oneply.lab.prompt.Diagram;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Position;

/** One move as the terminal shows it: the board after it, beside a bar for each of the likeliest options. */
final class MoveText {
    private static final int BAR_WIDTH = 30;

    private MoveText() {}

    static String render(Moved moved) {
        Position after = Fen.parse(moved.fen());
        List<String> board = Diagram.of(after).lines().toList();
        Judgment judgment = moved.judgment();
        List<Judgment.Candidate> ranked = judgment == null ? List.of() : ranked(moved, judgment);
        List<String> lines =
                new ArrayList<>(List.of(Prose.wrap(numbered(moved) + "  ", moved.player() + ", " + how(moved))));
        for (int row = 0; row < board.size(); row++) {
            lines.add("  " + board.get(row) + (row < ranked.size() ? "    " + bar(ranked.get(row), moved) : ""));
        }
        if (ranked.size() > board.size()) {
            lines.add(Prose.wrap(
                    "  ",
                    ranked.stream()
                            .skip(board.size())
                            .map(option -> option.san() + "=" + Numbers.percent(option.probability()))
                            .collect(Collectors.joining(" "))));
        }
        if (judgment != null) {
            lines.add(Prose.wrap("  ", doubt(judgment)));
        }
        return String.join("\n", lines) + "\n";
    }

    /** Such as {@code 12... Nf6}. */
    static String numbered(Moved moved) {
        int next = Fen.parse(moved.fen()).fullmoveNumber();
        return (moved.color() == Color.WHITE ? next + ". " : (next - 1) + "... ") + moved.san();
    }

    /** Likeliest first, and the move that was played first among its equals. */
    static List<Judgment.Candidate> ranked(Moved moved, Judgment judgment) {
        return judgment.options().stream()
                .sorted(Comparator.comparingDouble((Judgment.Candidate option) -> -option.probability())
                        .thenComparing(option -> !option.uci().equals(moved.uci())))
                .toList();
    }

    static String how(Moved moved) {
        Judgment judgment = moved.judgment();
        SearchNote search = moved.search();
        if (judgment != null) {
            return judgment.offered() + " of " + moved.legal() + " legal moves offered, "
                    + Numbers.millis(moved.latencyMs());
        }
        if (search != null) {
            return (search.depth() == null ? "engine" : "depth " + search.depth())
                    + (search.shallow() ? ", too shallow for its strength" : "");
        }
        return switch (moved.source()) {
            case BOOK -> "from the book";
            case FORCED -> "the only legal move";
            case RANDOM -> "a random move";
            default -> "own move";
        };
    }

    private static String bar(Judgment.Candidate option, Moved moved) {
        String bar = "#".repeat((int) Math.round(option.probability() * BAR_WIDTH));
        String played = option.uci().equals(moved.uci()) ? ">" : " ";
        return String.format(
                        Locale.ROOT, "%s %-8s%6s %s", played, option.san(), Numbers.percent(option.probability()), bar)
                .stripTrailing();
    }

    private static String doubt(Judgment judgment) {
        List<String> parts = new ArrayList<>(List.of("Confidence " + Numbers.percent(judgment.confidence())));
        parts.add((judgment.abstained() ? "abstains" : "does not abstain")
                + switch (judgment.abstainSource()) {
                    case MODEL -> " by its own flag";
                    case FLOOR -> " by our floor";
                    case FIT -> " by our fitted threshold";
                });
        List<String> set = judgment.predictionSet();
        if (set != null) {
            parts.add(judgment.options().stream()
                    .filter(option -> set.contains(option.uci()))
                    .map(Judgment.Candidate::san)
                    .collect(Collectors.joining(
                            " ", judgment.fitted() == null ? "prediction set {" : "our prediction set {", "}")));
        }
        if (!judgment.choseMostLikely()) {
            parts.add("its choice is not its likeliest option");
        }
        if (judgment.mate1() != null) {
            parts.add("mate in one " + Numbers.percent(judgment.mate1()));
        }
        if (judgment.depth() != null) {
            parts.add("no mate, in one, in two: "
                    + judgment.depth().stream().map(Numbers::percent).collect(Collectors.joining(", ")));
        }
        return String.join("; ", parts) + ".";
    }
}
