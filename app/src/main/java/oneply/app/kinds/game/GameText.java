package oneply.app.kinds.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.play.Moved;
import oneply.lab.play.PersonGame;
import oneply.lab.player.Judgment;
import oneply.lab.player.PlayerSetup;
import oneply.lab.prompt.Diagram;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.rules.Ending;
import oneply.rules.Fen;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** A single game's result in words. */
public final class GameText {
    private static final int OPTIONS_SHOWN = 3;

    private GameText() {}

    static Document overview(RunRecord record, GameSettings settings, GameSummary game) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("White", settings.white().name());
        facts.put("Black", settings.black().name());
        facts.put("Result", result(game));
        facts.put("FEN", game.fen());
        facts.put("Run", record.id() + ", " + RunLines.status(record) + ", seed " + settings.seed());
        facts.put("Used", RunLines.spend(record));
        return new Document().facts(facts).notes(notes(settings, game));
    }

    static Document report(RunRecord record, GameSettings settings, GameSummary game, List<Moved> played) {
        Table moves = new Table("move", "player", "how", "likeliest options");
        played.forEach(
                moved -> moves.row(MoveText.numbered(moved), moved.player(), MoveText.how(moved), likeliest(moved)));
        return new Document()
                .heading(
                        1,
                        settings.white().name() + " against " + settings.black().name())
                .paragraph(result(game) + ". Run " + record.id() + ", " + RunLines.status(record) + "; "
                        + RunLines.spend(record) + ".")
                .notes(notes(settings, game))
                .figure(Diagram.of(Fen.parse(game.fen())))
                .table(moves);
    }

    /** An exclusion's cause is left out, since visitors read this line. */
    static String headline(GameSummary game, Status status) {
        Exclusion exclusion = game.exclusion();
        if (game.result().equals(GameEnded.NO_RESULT)) {
            return status == Status.RUNNING
                    ? plies(game) + " so far"
                    : "no result after " + plies(game)
                            + (exclusion == null ? "" : " (" + Json.label(exclusion.kind()) + ")");
        }
        return game.result() + " after " + plies(game) + " (" + why(game.ending(), null, game.forfeit()) + ")";
    }

    /** Why a game ended, which is not the same as who won. */
    public static String why(@Nullable Ending ending, @Nullable Exclusion exclusion, @Nullable String forfeit) {
        if (exclusion != null) {
            return (exclusion.kind() == Exclusion.Kind.STOPPED ? "paused: " : "excluded: ") + exclusion.cause();
        }
        if (forfeit != null && ending == null) {
            return PersonGame.isResignation(forfeit) ? forfeit : "forfeit: " + forfeit;
        }
        return ending != null ? ending.label() : "unfinished";
    }

    private static List<String> notes(GameSettings settings, GameSummary game) {
        return Stream.concat(PlayerSetup.caveats(settings.white(), settings.black()).stream(), game.cautions().stream())
                .toList();
    }

    private static String plies(GameSummary game) {
        return game.plies() + (game.plies() == 1 ? " ply" : " plies");
    }

    private static String result(GameSummary game) {
        return game.result() + " after " + plies(game) + " (" + why(game.ending(), game.exclusion(), game.forfeit())
                + ")";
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
