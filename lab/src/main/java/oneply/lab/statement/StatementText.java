package oneply.lab.statement;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Role;
import oneply.rules.Square;

/** Statements in words, and the way back, which is how a baseline learns what it is asked. */
final class StatementText {
    private static final String ROLE = "(pawn|knight|bishop|rook|queen|king)";
    private static final String PIECE = "(white|black) " + ROLE;
    private static final String SQUARE = "([a-h][1-8])";
    private static final Pattern STANDS = Pattern.compile("A " + PIECE + " stands on " + SQUARE + "\\.");
    private static final Pattern ATTACK =
            Pattern.compile("The " + PIECE + " on " + SQUARE + " attacks the " + PIECE + " on " + SQUARE + "\\.");
    private static final Pattern MOVE = Pattern.compile(
            "Moving the " + PIECE + " from " + SQUARE + " to " + SQUARE + "(?:, becoming a " + ROLE + ",)? (.*)\\.");
    private static final Map<Skill, String> OF_MOVE = Map.of(
            Skill.LEGAL, "is legal",
            Skill.CHECK, "gives check",
            Skill.RECAPTURE, "lets the opponent legally capture it at once",
            Skill.MATE1, "is checkmate",
            Skill.MATE2, "forces checkmate within two moves, counting this one",
            Skill.MATE3, "forces checkmate within three moves, counting this one");

    private StatementText() {}

    static String write(Statement statement) {
        if (statement instanceof Statement.Stands stands) {
            return "A " + name(stands.piece()) + " stands on " + stands.square() + ".";
        }
        if (statement instanceof Statement.Attack attack) {
            return "The " + placed(attack.attacker()) + " attacks the " + placed(attack.target()) + ".";
        }
        Statement.OfMove claim = (Statement.OfMove) statement;
        Role promotion = claim.move().promotion();
        return "Moving the " + name(claim.mover()) + " from " + claim.move().from() + " to "
                + claim.move().to() + (promotion == null ? " " : ", becoming a " + word(promotion) + ", ")
                + OF_MOVE.get(claim.skill()) + ".";
    }

    static Optional<Statement> read(String text) {
        Matcher stands = STANDS.matcher(text);
        if (stands.matches()) {
            return Optional.of(stands(stands, 1));
        }
        Matcher attack = ATTACK.matcher(text);
        if (attack.matches()) {
            return Optional.of(new Statement.Attack(stands(attack, 1), stands(attack, 4)));
        }
        Matcher words = MOVE.matcher(text);
        if (!words.matches()) {
            return Optional.empty();
        }
        Statement.Stands mover = stands(words, 1);
        Role promotion = words.group(5) == null ? null : value(Role.class, words.group(5));
        Move move = new Move(mover.square(), value(Square.class, words.group(4)), promotion);
        return OF_MOVE.entrySet().stream()
                .filter(claim -> claim.getValue().equals(words.group(6)))
                .findFirst()
                .map(claim -> new Statement.OfMove(claim.getKey(), mover.piece(), move));
    }

    private static Statement.Stands stands(Matcher words, int first) {
        return new Statement.Stands(
                new Piece(value(Color.class, words.group(first)), value(Role.class, words.group(first + 1))),
                value(Square.class, words.group(first + 2)));
    }

    private static String placed(Statement.Stands stands) {
        return name(stands.piece()) + " on " + stands.square();
    }

    private static String name(Piece piece) {
        return word(piece.color()) + " " + word(piece.role());
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static <E extends Enum<E>> E value(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
