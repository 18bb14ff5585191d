package oneply.lab.skills;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import oneply.lab.statement.ForcedMate;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** Every pair that one source position gives for a skill, in a fixed order. */
final class Candidates {
    private Candidates() {}

    static List<Pair> of(Skill skill, Pair.Source source) {
        Position position = source.position();
        List<Statement> shared = aboutSource(skill, position);
        List<Pair> pairs = new ArrayList<>();
        if (shared.isEmpty() && skill != Skill.PIECE && skill != Skill.LEGAL) {
            return pairs;
        }
        for (Statement.Stands man : men(position)) {
            List<Twin> twins = Twin.all(position, man.square());
            for (Statement statement : shared.isEmpty() ? aboutTwins(skill, twins) : shared) {
                addPairs(source, statement, twins, pairs);
            }
        }
        return pairs;
    }

    private static void addPairs(Pair.Source source, Statement statement, List<Twin> twins, List<Pair> pairs) {
        List<Twin> yes = new ArrayList<>();
        List<Twin> no = new ArrayList<>();
        for (Twin twin : twins) {
            if (TwinConditions.met(statement, twin)) {
                (statement.holds(twin.position()) ? yes : no).add(twin);
            }
        }
        BiPredicate<Twin, Twin> matches =
                statement instanceof Statement.OfMove claim && claim.skill().needsLookahead()
                        ? new Matching(claim.move())::matches
                        : (one, other) -> true;
        for (Twin one : yes) {
            for (Twin other : no) {
                if (matches.test(one, other)) {
                    pairs.add(new Pair(source, statement, one, other));
                }
            }
        }
    }

    private static List<Statement> aboutSource(Skill skill, Position position) {
        return switch (skill) {
            case PIECE, LEGAL -> List.of();
            case ATTACK -> attacks(position);
            case CHECK, RECAPTURE -> claims(skill, position, position.legalMoves().stream());
            // A shift often makes or spoils the mate after a check, and seldom makes one after a quiet move.
            case MATE1, MATE2, MATE3 ->
                claims(
                        skill,
                        position,
                        position.legalMoves().stream()
                                .filter(move -> position.givesCheck(move)
                                        || ForcedMate.within(position, move, skill.mateIn())));
        };
    }

    private static List<Statement> aboutTwins(Skill skill, List<Twin> twins) {
        Set<Statement> statements = new LinkedHashSet<>();
        for (Twin twin : twins) {
            if (skill == Skill.PIECE) {
                statements.add(new Statement.Stands(twin.piece(), twin.square()));
            } else {
                statements.addAll(claims(skill, twin.position(), twin.position().legalMoves().stream()));
            }
        }
        return List.copyOf(statements);
    }

    private static List<Statement> claims(Skill skill, Position position, Stream<Move> moves) {
        return moves.<Statement>map(move -> new Statement.OfMove(
                        skill, position.pieceAt(move.from()).orElseThrow(), move))
                .toList();
    }

    /** An attack on a king is a check, which the state gives away. */
    private static List<Statement> attacks(Position position) {
        List<Statement> attacks = new ArrayList<>();
        List<Statement.Stands> men = men(position);
        for (Statement.Stands attacker : men) {
            for (Statement.Stands target : men) {
                Piece piece = target.piece();
                if (piece.color() != attacker.piece().color()
                        && piece.role() != Role.KING
                        && TwinConditions.inLine(attacker.piece(), attacker.square(), target.square())) {
                    attacks.add(new Statement.Attack(attacker, target));
                }
            }
        }
        return attacks;
    }

    private static List<Statement.Stands> men(Position position) {
        List<Statement.Stands> men = new ArrayList<>();
        for (Square square : Square.values()) {
            position.pieceAt(square).ifPresent(piece -> men.add(new Statement.Stands(piece, square)));
        }
        return men;
    }
}
