package oneply.lab.statement;

import java.util.Optional;
import oneply.lab.decision.Question;
import oneply.rules.Attacks;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Square;

/** A claim about a position that the rules or an exhaustive search can settle. */
public sealed interface Statement {
    /** A change of wording changes results, so it needs a new version. */
    int VERSION = 1;

    Skill skill();

    /** False also where the named pieces are elsewhere, or the named move is illegal. */
    boolean holds(Position position);

    /** Named for its skill. */
    default Question.YesNo question() {
        return new Question.YesNo(skill().label(), StatementText.write(this));
    }

    /** The statement that a question makes, if it is in the words of a skill. */
    static Optional<Statement> of(Question question) {
        return question instanceof Question.YesNo ? StatementText.read(question.instructions()) : Optional.empty();
    }

    /** A piece stands on a square. */
    record Stands(Piece piece, Square square) implements Statement {
        @Override
        public Skill skill() {
            return Skill.PIECE;
        }

        @Override
        public boolean holds(Position position) {
            return position.pieceAt(square).equals(Optional.of(piece));
        }
    }

    /** One piece attacks another. As in the laws of chess, a pinned piece still attacks. */
    record Attack(Stands attacker, Stands target) implements Statement {
        @Override
        public Skill skill() {
            return Skill.ATTACK;
        }

        @Override
        public boolean holds(Position position) {
            Piece piece = attacker.piece();
            int from = attacker.square().ordinal();
            int to = target.square().ordinal();
            if (!attacker.holds(position)
                    || !target.holds(position)
                    || (Attacks.of(piece.color(), piece.role(), from, 0) >>> to & 1) == 0) {
                return false;
            }
            for (long path = Attacks.between(from, to); path != 0; path &= path - 1) {
                int square = Long.numberOfTrailingZeros(path);
                if (position.pieceAt(Square.of(square & 7, square >> 3)).isPresent()) {
                    return false;
                }
            }
            return true;
        }
    }

    /** What a skill from {@link Skill#LEGAL} on claims of a move. */
    record OfMove(Skill skill, Piece mover, Move move) implements Statement {
        public OfMove {
            if (skill == Skill.PIECE || skill == Skill.ATTACK) {
                throw new IllegalArgumentException(skill.label() + " is not about a move");
            }
        }

        public boolean isLegal(Position position) {
            return new Stands(mover, move.from()).holds(position) && position.isLegal(move);
        }

        @Override
        public boolean holds(Position position) {
            return isLegal(position)
                    && switch (skill) {
                        case PIECE, ATTACK, LEGAL -> true;
                        case CHECK -> position.givesCheck(move);
                        case RECAPTURE -> canBeTaken(position.play(move));
                        case MATE1, MATE2, MATE3 -> ForcedMate.within(position, move, skill.mateIn());
                    };
        }

        private boolean canBeTaken(Position after) {
            return after.enPassant().isPresent()
                    || after.legalMoves().stream().anyMatch(reply -> reply.to() == move.to());
        }
    }
}
