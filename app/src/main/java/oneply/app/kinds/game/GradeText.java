package oneply.app.kinds.game;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.grade.LossDifference;
import oneply.lab.grade.Quality;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.play.SingleGame;
import oneply.lab.player.Judgment;
import oneply.lab.review.GameGrades;
import oneply.lab.review.GameReview;
import oneply.lab.review.PlayerQuality;
import oneply.lab.review.ReviewedMove;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** The grades of a run's games in words. */
public final class GradeText {
    private static final int WORST_SHOWN = 10;

    private GradeText() {}

    /** Adds nothing if no game is graded. */
    public static Document withGrades(Document page, StoredRun run) {
        GameGrades grades = new GradedGames(run).summary();
        ScorerSetup scorer = grades.scorer();
        if (scorer == null) {
            return page;
        }
        page.heading(2, "Move quality")
                .paragraph("Loss is the win percentage that a move gives away against the best one, in the opinion of "
                        + scorer.text() + ". Less is better. Each rival chose from the same options in the same"
                        + " positions; depth-1 is that engine before it looks ahead. Book moves and only moves are not"
                        + " counted.");
        for (PlayerQuality player : grades.players()) {
            if (player.quality().n() > 0) {
                page.heading(3, player.name()).table(beside(player));
            }
        }
        if (run.kind().equals(Games.NAME)) {
            worst(page, run);
        }
        page.notes(grades.cautions());
        grades.players().forEach(player -> page.verdict(player.verdict()));
        return page;
    }

    private static Table beside(PlayerQuality player) {
        boolean bounded = player.games() > 1;
        Table table = new Table("player", "loss", "player minus rival", "blunders", "best move").numericFrom(1);
        row(table, "its moves", player.quality(), null, bounded);
        player.rivals()
                .forEach((name, theirs) ->
                        row(table, name, theirs, player.differences().get(name), bounded));
        return table;
    }

    private static void row(Table table, String name, Quality its, @Nullable LossDifference gap, boolean bounded) {
        table.row(
                name,
                bounded
                        ? Numbers.estimate(its.winLoss(), its.winLossLow(), its.winLossHigh(), 1)
                        : Numbers.fixed(its.winLoss(), 1),
                gap == null
                        ? ""
                        : bounded
                                ? Numbers.gap(gap.difference(), gap.low(), gap.high())
                                : Numbers.signed(gap.difference(), 1),
                Numbers.percent(its.blunders()),
                Numbers.percent(its.bestMove()));
    }

    private static void worst(Document page, StoredRun run) {
        Scoresheet sheet = GameDetail.scoresheet(run, SingleGame.UNIT);
        List<Moved> moves = sheet.moves();
        List<ReviewedMove> marked = new GradedGames(run)
                .review(sheet).map(GameReview::moves).orElse(List.of()).stream()
                        .filter(move -> move.mark() != null)
                        .toList();
        Table table = new Table("move", "probability", "loss", "the engine's move").numeric(1, 2);
        marked.stream()
                .sorted(Comparator.comparingDouble(move -> -move.loss()))
                .limit(WORST_SHOWN)
                .sorted(Comparator.comparingInt(ReviewedMove::ply))
                .forEach(move -> {
                    Moved moved = moves.get(move.ply() - 1);
                    table.row(
                            MoveText.numbered(moved)
                                    + requireNonNull(move.mark()).glyph(),
                            Numbers.percent(probability(moved)),
                            Numbers.fixed(move.loss(), 1),
                            move.bestSan());
                });
        page.table(
                table,
                (marked.size() > WORST_SHOWN
                                ? "The " + WORST_SHOWN + " costliest of " + marked.size() + " marked moves"
                                : "The marked moves")
                        + ": ?! is an inaccuracy, ? a mistake and ?? a blunder.");
    }

    private static @Nullable Double probability(Moved moved) {
        return Stream.ofNullable(moved.judgment())
                .flatMap(judgment -> judgment.options().stream())
                .filter(option -> option.uci().equals(moved.uci()))
                .map(Judgment.Candidate::probability)
                .findFirst()
                .orElse(null);
    }
}
