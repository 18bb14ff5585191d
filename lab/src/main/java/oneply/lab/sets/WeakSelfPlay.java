package oneply.lab.sets;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;

/** Games between two careless players: each looks at a few moves at random, and knows nothing of mate. */
final class WeakSelfPlay {
    private static final int MAX_PLIES = 120;
    private static final int MOVES_CONSIDERED = 4;

    private WeakSelfPlay() {}

    /** The position before each move of one game. */
    static List<Position> play(Random random) {
        List<Position> positions = new ArrayList<>();
        Game game = Game.from(Position.start());
        while (game.plies() < MAX_PLIES && game.ending().isEmpty()) {
            positions.add(game.position());
            game = game.play(choose(game.position(), random));
        }
        return positions;
    }

    private static Move choose(Position position, Random random) {
        List<Move> moves = position.legalMoves();
        Move best = moves.get(random.nextInt(moves.size()));
        int bestAppeal = appeal(position, best);
        for (int i = 1; i < MOVES_CONSIDERED; i++) {
            Move move = moves.get(random.nextInt(moves.size()));
            int appeal = appeal(position, move);
            if (appeal > bestAppeal) {
                best = move;
                bestAppeal = appeal;
            }
        }
        return best;
    }

    /** In half pawns: material won, less the piece if it can be taken where it lands. Kings prefer to stay put. */
    private static int appeal(Position position, Move move) {
        Role mover = position.pieceAt(move.from()).orElseThrow().role();
        int gain = position.captured(move).map(Appearance::worth).orElse(0);
        if (mover == Role.KING) {
            return position.isCastle(move) ? 2 : 2 * gain - 1;
        }
        boolean enPrise = position.play(move).legalMoves().stream().anyMatch(reply -> reply.to() == move.to());
        return 2 * (gain - (enPrise ? Appearance.worth(mover) : 0));
    }
}
