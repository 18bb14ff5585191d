package oneply.lab.skills;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import oneply.lab.fault.BadInputException;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Square;

/**
 * Pairs as text. After the header, a line has these fields with tabs between: the skill; the source's id and FEN; the
 * shifted piece's square in the source, in the true twin and in the false one; and the move or attack that is named.
 */
final class TwinFile {
    private static final String HEADER = "oneply twins 1";
    private static final int FIELDS = 7;

    private TwinFile() {}

    static String write(List<Pair> pairs) {
        return pairs.stream().map(pair -> line(pair) + "\n").collect(joining("", HEADER + "\n", ""));
    }

    /** Takes the labels on trust: {@link TwinCheck} searches them again. */
    static List<Pair> read(String text) {
        List<String> lines = text.lines().toList();
        if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
            throw new BadInputException("the twins do not begin with \"" + HEADER + "\"");
        }
        List<Pair> pairs = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            try {
                pairs.add(pair(lines.get(i).split("\t", -1)));
            } catch (ChessInputException | BadInputException | IllegalArgumentException e) {
                throw new BadInputException("the twins are damaged on line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return pairs;
    }

    private static String line(Pair pair) {
        String named = "-";
        if (pair.statement() instanceof Statement.Attack attack) {
            named = attack.attacker().square() + "" + attack.target().square();
        } else if (pair.statement() instanceof Statement.OfMove claim) {
            named = claim.move().uci();
        }
        return String.join(
                "\t",
                pair.skill().label(),
                pair.source().id(),
                Fen.write(pair.source().position()),
                pair.yes().origin().toString(),
                pair.yes().square().toString(),
                pair.no().square().toString(),
                named);
    }

    private static Pair pair(String[] fields) {
        if (fields.length != FIELDS) {
            throw new BadInputException(fields.length + " fields, not " + FIELDS);
        }
        Position source = Fen.parse(fields[2]);
        Twin yes = twin(source, fields[3], fields[4]);
        return new Pair(
                new Pair.Source(fields[1], source),
                statement(Skill.named(fields[0]), yes, fields[6]),
                yes,
                twin(source, fields[3], fields[5]));
    }

    private static Twin twin(Position source, String origin, String square) {
        return Twin.of(source, square(origin), square(square))
                .orElseThrow(() -> new BadInputException("nothing can be shifted from " + origin + " to " + square));
    }

    private static Statement statement(Skill skill, Twin yes, String named) {
        Position position = yes.position();
        if (skill == Skill.PIECE) {
            return new Statement.Stands(yes.piece(), yes.square());
        }
        if (skill == Skill.ATTACK) {
            int half = named.length() / 2;
            return new Statement.Attack(
                    man(position, square(named.substring(0, half))), man(position, square(named.substring(half))));
        }
        Move move = position.parseUci(named);
        return new Statement.OfMove(skill, man(position, move.from()).piece(), move);
    }

    private static Statement.Stands man(Position position, Square square) {
        return new Statement.Stands(
                position.pieceAt(square).orElseThrow(() -> new BadInputException("nothing stands on " + square)),
                square);
    }

    private static Square square(String name) {
        return Square.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
