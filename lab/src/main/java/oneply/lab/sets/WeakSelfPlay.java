package oneply.lab.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import oneply.rules.Color;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** Games between two careless players: each looks at a few moves at random, and knows nothing of mate. */
public final class WeakSelfPlay {
    private static final int MAX_PLIES = 120;
    private static final int MOVES_CONSIDERED = 4;
    private static final int STEPS_PER_PAWN = 2;

    private WeakSelfPlay() {}

    /** The position before each move of one game. */
    public static List<Position> play(Random random) {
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
        Square target = kingOf(position, position.turn().opposite());
        Move best = moves.get(random.nextInt(moves.size()));
        int bestAppeal = appeal(position, best, target);
        for (int i = 1; i < MOVES_CONSIDERED; i++) {
            Move move = moves.get(random.nextInt(moves.size()));
            int appeal = appeal(position, move, target);
            if (appeal > bestAppeal) {
                best = move;
                bestAppeal = appeal;
            }
        }
        return best;
    }

    /** Material won, less the piece if it can be taken where it lands, plus steps towards the other king. */
    private static int appeal(Position position, Move move, Square target) {
        Role mover = position.pieceAt(move.from()).orElseThrow().role();
        int gain = position.captured(move).map(Appearance::worth).orElse(0);
        if (mover == Role.KING) {
            return STEPS_PER_PAWN * (position.isCastle(move) ? 1 : gain - 1);
        }
        boolean enPrise = position.play(move).legalMoves().stream().anyMatch(reply -> reply.to() == move.to());
        int approach = steps(move.from(), target) - steps(move.to(), target);
        return STEPS_PER_PAWN * (gain - (enPrise ? Appearance.worth(mover) : 0)) + approach;
    }

    private static int steps(Square from, Square to) {
        return Math.max(Math.abs(from.file() - to.file()), Math.abs(from.rank() - to.rank()));
    }

    private static Square kingOf(Position position, Color color) {
        Optional<Piece> king = Optional.of(new Piece(color, Role.KING));
        return Arrays.stream(Square.values())
                .filter(square -> position.pieceAt(square).equals(king))
                .findFirst()
                .orElseThrow();
    }
}
