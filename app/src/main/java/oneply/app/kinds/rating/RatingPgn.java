package oneply.app.kinds.rating;

import java.util.LinkedHashMap;
import java.util.Map;
import oneply.app.kinds.game.GamePgn;
import oneply.lab.play.Scoresheet;
import oneply.lab.rating.OutsideGames;
import oneply.lab.rating.RatedGame;
import oneply.lab.run.RunRecord;
import oneply.rules.Color;
import oneply.store.Json;
import oneply.store.journal.StoredRun;

/** A rating's game as PGN, tagged so that {@code elo} finds the same pairs in the file. */
final class RatingPgn {
    private RatingPgn() {}

    static String of(RunRecord run, StoredRun stored, RatedGame game, Scoresheet sheet) {
        boolean ratedHasWhite = game.side() == Color.WHITE;
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Round", game.pair() + (ratedHasWhite ? ".1" : ".2"));
        tags.put("Stage", Json.label(game.use()));
        tags.put(OutsideGames.COUNTED_TAG, game.use() == RatedGame.Use.COUNTED ? "yes" : "no");
        if (sheet.began().white().name().equals(sheet.began().black().name())) {
            tags.put(ratedHasWhite ? "Black" : "White", game.opponent() + " (reference)");
        }
        return GamePgn.of(run, stored, sheet, tags);
    }
}
