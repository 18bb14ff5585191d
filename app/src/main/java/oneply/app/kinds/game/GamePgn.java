package oneply.app.kinds.game;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.lab.grade.MoveMark;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.Moved;
import oneply.lab.play.PersonGame;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Judgment;
import oneply.lab.player.Pick;
import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.OutsideGames;
import oneply.lab.review.GameReview;
import oneply.lab.review.ReviewedMove;
import oneply.lab.run.RunRecord;
import oneply.rules.pgn.PgnGame;
import oneply.rules.pgn.PgnWriter;
import oneply.store.Json;
import oneply.store.journal.StoredRun;

/** A game as standard PGN, with every probability in the comments, and any grades. */
public final class GamePgn {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu.MM.dd").withZone(ZoneOffset.UTC);
    private static final int LONGEST_TAG = 240;

    private GamePgn() {}

    /** The given tags replace the usual ones of the same name. */
    public static String of(RunRecord run, StoredRun stored, Scoresheet sheet, Map<String, String> moreTags) {
        GameBegan began = sheet.began();
        Optional<GameEnded> ended = sheet.ended();
        String forfeit = ended.map(GameEnded::forfeit).orElse(null);
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", "oneply " + run.kind() + " " + run.id());
        tags.put("Date", DATE.format(run.startedAt()));
        tags.put("Round", "-");
        tags.put("White", began.white().name());
        tags.put("Black", began.black().name());
        if (!began.opening().name().isEmpty()) {
            tags.put("Opening", began.opening().name());
        }
        tags.put(
                "Termination",
                sheet.result().equals(GameEnded.NO_RESULT)
                        ? "unterminated"
                        : forfeit == null || PersonGame.isResignation(forfeit) ? "normal" : "rules infraction");
        tags.put("Ending", GameText.why(ended.map(GameEnded::ending).orElse(null), sheet.exclusion(), forfeit));
        Optional<GameReview> review = new GradedGames(stored).review(sheet);
        review.ifPresent(graded -> tags.put("Annotator", graded.scorer()));
        tags.putAll(moreTags);
        tags.replaceAll((name, value) -> Prose.clip(Prose.plain(value), LONGEST_TAG));

        Map<Integer, String> comments = new HashMap<>();
        comments.put(0, String.join(" ", PlayerSetup.caveats(began.white(), began.black())));
        sheet.moves().forEach(moved -> comments.put(moved.ply(), comment(moved)));
        Map<Integer, Integer> glyphs = new HashMap<>();
        for (ReviewedMove move : review.map(GameReview::moves).orElse(List.of())) {
            String eval = move.eval() == null ? "" : "[%eval " + move.eval() + "] ";
            MoveMark mark = move.mark();
            comments.merge(move.ply(), eval + (mark == null ? "" : advice(mark, move)), (old, grade) -> grade + old);
            if (mark != null) {
                glyphs.put(move.ply(), glyph(mark));
            }
        }
        return PgnWriter.write(new PgnGame(tags, sheet.game(), comments, sheet.result()), glyphs);
    }

    private static String advice(MoveMark mark, ReviewedMove move) {
        return Json.label(mark) + " (" + mark.glyph() + "), " + move.bestSan() + " was best; ";
    }

    private static int glyph(MoveMark mark) {
        return switch (mark) {
            case INACCURACY -> 6;
            case MISTAKE -> 2;
            case BLUNDER -> 4;
        };
    }

    private static String comment(Moved moved) {
        Judgment judgment = moved.judgment();
        if (judgment == null) {
            return moved.source() == Pick.Source.BOOK ? OutsideGames.BOOK_COMMENT : MoveText.how(moved);
        }
        String probabilities = MoveText.ranked(moved, judgment).stream()
                .map(option -> option.key() + " " + Numbers.fixed(option.probability(), 4))
                .collect(Collectors.joining(", "));
        return probabilities + "; " + judgment.offered() + " of " + moved.legal() + " offered"
                + (judgment.abstained() ? "; abstains" : "");
    }
}
