package oneply.lab.play;

import java.util.List;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;

/** Where a game begins: a position and the book moves from it, in UCI. */
public record Opening(String name, String fen, List<String> moves) {

    public static Opening of(String name, Game game) {
        return new Opening(
                name,
                Fen.write(game.start()),
                game.moves().stream().map(Move::uci).toList());
    }

    public Game game() {
        Game game = Game.from(Fen.parse(fen));
        for (String move : moves) {
            game = game.play(game.position().parseUci(move));
        }
        return game;
    }
}
