package oneply.app.kinds.game;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.CsvRows;
import oneply.app.runs.RunView;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Judgment;
import oneply.lab.prompt.StateFormat;
import oneply.lab.review.GameReview;
import oneply.lab.review.ReviewedMove;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Games as a row per move. */
public final class MovesCsv {
    private static final List<String> HEADERS = List.of(
            "game",
            "result",
            "ply",
            "color",
            "player",
            "uci",
            "san",
            "fen_after",
            "source",
            "forced",
            "legal",
            "latency_ms",
            "offered",
            "cap",
            "confidence",
            "abstained",
            "abstain_source",
            "prediction_set",
            "mate1",
            "version",
            "probabilities",
            "caveat",
            "win_loss",
            "mark",
            "best_move",
            "graded_by");

    private static final int GRADE_COLUMNS = 4;

    private MovesCsv() {}

    public static void write(RunView<?, ?> run, StateFormat format, Stream<Scoresheet> games, Writer out)
            throws IOException {
        CsvRows rows = new CsvRows(out, HEADERS);
        for (Iterator<Scoresheet> each = games.iterator(); each.hasNext(); ) {
            write(run, format, each.next(), rows);
        }
    }

    private static void write(RunView<?, ?> run, StateFormat format, Scoresheet sheet, CsvRows rows)
            throws IOException {
        String label = run.label();
        GameReview review = new GradedGames(run.events()).review(sheet).orElse(null);
        for (Moved moved : sheet.moves()) {
            List<@Nullable Object> cells = new ArrayList<>(List.of(
                    moved.unit(),
                    sheet.result(),
                    moved.ply(),
                    Json.label(moved.color()),
                    moved.player(),
                    moved.uci(),
                    moved.san(),
                    moved.fen(),
                    Json.label(moved.source()),
                    moved.forced(),
                    moved.legal(),
                    moved.latencyMs()));
            Judgment judgment = moved.judgment();
            ModelDeclaration model = sheet.player(moved.color()).model();
            cells.addAll(
                    judgment == null
                            ? Collections.nCopies(HEADERS.size() - GRADE_COLUMNS - cells.size(), null)
                            : cellsOf(judgment, model));
            cells.addAll(gradeOf(review, moved.ply()));
            rows.write(cells, new CsvRows.Source(run.id(), label, model, model == null ? null : format));
        }
    }

    private static List<@Nullable Object> gradeOf(@Nullable GameReview review, int ply) {
        ReviewedMove move = review == null ? null : review.at(ply).orElse(null);
        return review == null || move == null
                ? Collections.nCopies(GRADE_COLUMNS, null)
                : Arrays.asList(
                        move.loss(),
                        move.mark() == null ? null : Json.label(move.mark()),
                        move.best(),
                        review.scorer());
    }

    private static List<@Nullable Object> cellsOf(Judgment judgment, @Nullable ModelDeclaration model) {
        return Arrays.asList(
                judgment.offered(),
                judgment.cap(),
                judgment.confidence(),
                judgment.abstained(),
                Json.label(judgment.abstainSource()),
                judgment.predictionSet() == null ? null : String.join(" ", judgment.predictionSet()),
                judgment.mate1(),
                judgment.version(),
                judgment.options().stream()
                        .map(option -> option.uci() + ":" + option.probability())
                        .collect(Collectors.joining(" ")),
                model == null ? null : model.caveat());
    }
}
