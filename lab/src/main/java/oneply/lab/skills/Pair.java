package oneply.lab.skills;

import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.Position;

/** Two shifts of one piece in one source position, and a statement that holds in {@code yes} and not in {@code no}. */
public record Pair(Source source, Statement statement, Twin yes, Twin no) {
    /** A position that twins are made from. */
    public record Source(String id, Position position) {}

    Skill skill() {
        return statement.skill();
    }

    /** The statement of a skill that is about a move. */
    Statement.OfMove claim() {
        return (Statement.OfMove) statement;
    }
}
