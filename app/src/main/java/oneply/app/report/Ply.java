package oneply.app.report;

import java.util.ArrayList;
import java.util.List;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/** A move, and the position after it. */
public record Ply(String uci, String san, String fen) {
    public static Ply of(Position before, Move move) {
        return new Ply(move.uci(), San.marked(before, move).text(), Fen.write(before.play(move)));
    }

    public static List<Ply> line(String fen, List<String> moves) {
        List<Ply> line = new ArrayList<>();
        Position position = Fen.parse(fen);
        for (String uci : moves) {
            Move move = position.parseUci(uci);
            line.add(of(position, move));
            position = position.play(move);
        }
        return line;
    }
}
