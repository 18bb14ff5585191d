package oneply.app.kinds.game;

import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Judgment;
import oneply.lab.player.PlayerSetup;
import oneply.lab.prompt.Diagram;
import oneply.lab.run.RunRecord;
import oneply.rules.Ending;
import oneply.rules.Fen;
import org.jspecify.annotations.Nullable;

/** A single game's result, for the terminal and as Markdown. */
public final class GameText {
    private static final int OPTIONS_SHOWN = 3;

    private GameText() {}

    public static String render(RunRecord record, GameSettings settings, GameSummary game) {
        return String.join(
                "\n",
                Prose.wrap("White   ", settings.white().name()),
                Prose.wrap("Black   ", settings.black().name()),
                Prose.wrap("Result  ", result(game)),
                Prose.wrap("FEN     ", game.fen()),
                Prose.wrap("Run     ", record.id() + ", " + RunLines.status(record) + ", seed " + settings.seed()),
                Prose.wrap("Used    ", RunLines.spend(record))
                        + caveats(settings, game, caveat -> "\n" + Prose.wrap("Note    ", caveat)));
    }

    public static String markdown(RunRecord record, GameSettings settings, GameSummary game, Scoresheet sheet) {
        Table moves = new Table("move", "player", "how", "likeliest options");
        sheet.moves()
                .forEach(moved ->
                        moves.row(MoveText.numbered(moved), moved.player(), MoveText.how(moved), likeliest(moved)));
        return String.join(
                "\n\n",
                "# "
                        + Prose.markdown(settings.white().name() + " against "
                                + settings.black().name()),
                Prose.markdown(result(game) + ". Run " + record.id() + ", " + RunLines.status(record) + "; "
                                + RunLines.spend(record) + ".")
                        + caveats(settings, game, caveat -> "\n\n" + Prose.markdown(caveat)),
                "```\n" + Diagram.of(Fen.parse(game.fen())) + "\n```",
                moves.markdown() + "\n");
    }

    /** Why a game ended, which is not the same as who won. */
    public static String why(@Nullable Ending ending, @Nullable Exclusion exclusion, @Nullable String forfeit) {
        if (exclusion != null) {
            return "excluded: " + exclusion.cause();
        }
        return ending != null ? ending.label() : forfeit != null ? "forfeit: " + forfeit : "unfinished";
    }

    private static String caveats(GameSettings settings, GameSummary game, UnaryOperator<String> layout) {
        return Stream.concat(PlayerSetup.caveats(settings.white(), settings.black()).stream(), game.cautions().stream())
                .map(layout)
                .collect(Collectors.joining());
    }

    private static String result(GameSummary game) {
        return game.result() + " after " + game.plies() + (game.plies() == 1 ? " ply (" : " plies (")
                + why(game.ending(), game.exclusion(), game.forfeit()) + ")";
    }

    private static String likeliest(Moved moved) {
        Judgment judgment = moved.judgment();
        return judgment == null
                ? ""
                : MoveText.ranked(moved, judgment).stream()
                        .limit(OPTIONS_SHOWN)
                        .map(option -> option.san() + " " + Numbers.percent(option.probability()))
                        .collect(Collectors.joining(", "));
    }
}
