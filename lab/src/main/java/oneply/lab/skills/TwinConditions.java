package oneply.lab.skills;

import java.util.List;
import oneply.lab.statement.ForcedMate;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.Attacks;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** What must hold in both twins, so that nothing easier than the skill itself tells them apart. */
final class TwinConditions {
    private TwinConditions() {}

    static boolean met(Statement statement, Twin twin) {
        Position position = twin.position();
        if (statement instanceof Statement.Stands stands) {
            return stands.piece().equals(twin.piece());
        }
        if (statement instanceof Statement.Attack attack) {
            Square from = attack.attacker().square();
            Square to = attack.target().square();
            return apart(twin, from, to)
                    && attack.attacker().holds(position)
                    && attack.target().holds(position)
                    && inLine(attack.attacker().piece(), from, to);
        }
        Statement.OfMove claim = (Statement.OfMove) statement;
        Move move = claim.move();
        if (!apart(twin, move.from(), move.to())) {
            return false;
        }
        if (claim.skill() == Skill.LEGAL) {
            // The move is legal in one twin, and nobody is in check: only a blocker or a pin can forbid it in the
            // other, unless the king moves.
            return claim.mover().role() != Role.KING;
        }
        if (!claim.isLegal(position) || position.isCastle(move)) {
            return false;
        }
        return switch (claim.skill()) {
            case MATE1 -> position.givesCheck(move);
            case MATE2, MATE3 ->
                !ForcedMate.within(position, move, claim.skill().mateIn() - 1);
            default -> true;
        };
    }

    /** Whether the piece would attack the square on an empty board. */
    static boolean inLine(Piece piece, Square from, Square to) {
        return (Attacks.of(piece.color(), piece.role(), from.ordinal(), 0) >>> to.ordinal() & 1) != 0;
    }

    private static boolean apart(Twin twin, Square from, Square to) {
        List<Square> named = List.of(from, to);
        return !named.contains(twin.origin()) && !named.contains(twin.square());
    }
}
