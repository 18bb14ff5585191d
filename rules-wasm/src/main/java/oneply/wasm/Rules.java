package oneply.wasm;

import java.util.LinkedHashMap;
import java.util.Map;
import oneply.rules.Ending;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Perft;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.rules.pgn.PgnGame;
import oneply.rules.pgn.PgnWriter;

/**
 * The answers that the page needs. A game is a FEN and its moves in UCI, with spaces between them. Bad input
 * throws with the rules' own message. Formatting and regular expressions would each add over 100 KB, so none is used.
 */
final class Rules {
    private Rules() {}

    /** As JSON: {@code start}, {@code plies}, and for the last position {@code legal}, {@code ending}, {@code result}. */
    static String replay(String fen, String moves) {
        Game game = game(fen, moves);
        Position position = game.start();
        StringBuilder json = new StringBuilder("{\"start\":{");
        describe(position, json).append("},\"plies\":[");
        String comma = "";
        for (Move move : game.moves()) {
            json.append(comma).append("{\"uci\":\"").append(move.uci());
            json.append("\",\"san\":\"")
                    .append(San.marked(position, move).text())
                    .append("\",");
            position = position.play(move);
            describe(position, json).append('}');
            comma = ",";
        }
        json.append("],\"legal\":[");
        comma = "";
        for (Move move : position.legalMoves()) {
            json.append(comma).append('"').append(move.uci()).append('"');
            comma = ",";
        }
        Ending ending = game.ending().orElse(null);
        json.append("],\"ending\":").append(ending == null ? "null" : '"' + ending.label() + '"');
        return json.append(",\"result\":\"").append(game.result()).append("\"}").toString();
    }

    /** The game as PGN. {@code resigned} is {@code white} or {@code black} if that side gave up, and otherwise empty. */
    static String pgn(String fen, String moves, String white, String black, String date, String resigned) {
        Game game = game(fen, moves);
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", "Casual game");
        tags.put("Site", "oneply");
        tags.put("Date", date);
        tags.put("Round", "-");
        tags.put("White", white);
        tags.put("Black", black);
        if (resigned.isEmpty()) {
            return PgnWriter.write(new PgnGame(tags, game));
        }
        boolean whiteLost = resigned.equals("white");
        Map<Integer, String> comments = Map.of(game.plies(), whiteLost ? "White resigns." : "Black resigns.");
        return PgnWriter.write(new PgnGame(tags, game, comments, whiteLost ? "0-1" : "1-0"));
    }

    static String perft(String fen, int depth) {
        return Long.toString(Perft.count(Fen.parse(fen), depth));
    }

    private static StringBuilder describe(Position position, StringBuilder json) {
        return json.append("\"fen\":\"")
                .append(Fen.write(position))
                .append("\",\"check\":")
                .append(position.inCheck());
    }

    private static Game game(String fen, String moves) {
        Game game = Game.from(Fen.parse(fen));
        int start = 0;
        while (start < moves.length()) {
            int space = moves.indexOf(' ', start);
            int end = space < 0 ? moves.length() : space;
            game = game.play(game.position().parseUci(moves.substring(start, end)));
            start = end + 1;
        }
        return game;
    }
}
