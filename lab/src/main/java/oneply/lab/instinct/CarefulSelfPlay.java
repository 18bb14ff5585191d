package oneply.lab.instinct;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;

/**
 * Games between two players who develop, castle and seldom leave a piece to be taken, but know nothing of mate. Their
 * kings are caught behind their own pawns, as people's are, which the careless players of the shipped sets rarely allow.
 */
final class CarefulSelfPlay {
    private static final int MAX_PLIES = 100;
    private static final int OPENING_MOVES = 10;
    private static final int QUIET_MOVES_CONSIDERED = 10;
    private static final int POINTS_PER_PAWN = 4;

    private CarefulSelfPlay() {}

    /** The position before each move of one game. */
    static List<Position> play(Random random) {
        List<Position> positions = new ArrayList<>();
        Position position = Position.start();
        while (positions.size() < MAX_PLIES && position.legalMoveCount() > 0) {
            positions.add(position);
            position = position.play(choose(position, random));
        }
        return positions;
    }

    private static Move choose(Position position, Random random) {
        List<Move> moves = position.legalMoves();
        Move best = moves.get(random.nextInt(moves.size()));
        int bestAppeal = Integer.MIN_VALUE;
        for (Move move : moves) {
            if (random.nextInt(moves.size()) < QUIET_MOVES_CONSIDERED
                    || position.pieceAt(move.to()).isPresent()
                    || position.isCastle(move)) {
                int appeal = appeal(position, move) + random.nextInt(POINTS_PER_PAWN);
                if (appeal > bestAppeal) {
                    best = move;
                    bestAppeal = appeal;
                }
            }
        }
        return best;
    }

    private static int appeal(Position position, Move move) {
        Position after = position.play(move);
        Side us = new Side(after, true);
        Side them = new Side(after, false);
        us.drawMaps(them);
        them.drawMaps(us);
        int gain = position.captured(move).map(Side::worth).orElse(0);
        return POINTS_PER_PAWN * (gain - us.atRisk(us.all, them)) + style(position, move, us, them);
    }

    private static int style(Position position, Move move, Side us, Side them) {
        Move turned = position.turn() == Color.WHITE ? move : move.mirrored();
        int from = turned.from().ordinal();
        boolean opening = position.fullmoveNumber() <= OPENING_MOVES;
        boolean atHome = turned.from().rank() == 0;
        int approach = Facts.steps(from, them.king) - Facts.steps(turned.to().ordinal(), them.king);
        return switch (position.pieceAt(move.from()).orElseThrow().role()) {
            case KING -> position.isCastle(move) ? 6 : -1 - turned.to().rank();
            case PAWN -> opening && (from == 11 || from == 12) ? 4 : Math.abs((from & 7) - 6) <= 1 ? -1 : 1;
            case KNIGHT, BISHOP -> atHome ? 3 : opening ? -1 : approach;
            case ROOK, QUEEN ->
                opening
                        ? -2
                        : Math.min(approach, 1)
                                + Long.bitCount(us.attacksOf(1L << turned.to().ordinal()) & them.attacks(Role.KING));
        };
    }
}
