package oneply.app.kinds.bench.report;

import java.util.ArrayList;
import java.util.List;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.prompt.Diagram;
import oneply.lab.score.Mistake;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.store.Json;

/** One mistake: the board, the probabilities, the key and a forced line. */
final class MistakeCard {
    private MistakeCard() {}

    static void add(Document page, int rank, Mistake mistake, int horizon) {
        Position position = Fen.parse(mistake.fen());
        Table moves = new Table("move", "probability", "mates in", "").numeric(1);
        for (Mistake.Move move : mistake.options()) {
            moves.row(
                    move.san(),
                    Numbers.percent(move.probability()),
                    move.mateIn() == null
                            ? "not within " + horizon
                            : move.mateIn().toString(),
                    move.chosen() ? "chosen" : move.key() ? "key" : "");
        }
        page.heading(3, rank + ". " + mistake.id() + " (" + mistake.group() + ", set " + mistake.set() + ")")
                .paragraph("With " + Json.label(position.turn()) + " to move and " + mistake.offered()
                        + " options, the confidence was " + Numbers.percent(mistake.confidence()) + ".")
                .figure(Diagram.of(position) + "\n\n" + Fen.write(position))
                .table(moves, "Forced line: " + line(position, mistake.line()));
    }

    private static String line(Position start, List<String> line) {
        List<String> words = new ArrayList<>();
        Position position = start;
        for (String uci : line) {
            Move move = position.parseUci(uci);
            if (position.turn() == Color.WHITE || words.isEmpty()) {
                words.add(position.fullmoveNumber() + (position.turn() == Color.WHITE ? "." : "..."));
            }
            words.add(San.marked(position, move).text());
            position = position.play(move);
        }
        return String.join(" ", words);
    }
}
