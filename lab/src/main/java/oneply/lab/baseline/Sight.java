package oneply.lab.baseline;

import java.util.List;
import oneply.lab.decision.Question;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.Position;

/** What each rule can tell about a skill's statement: all that it must know in order to play, and no more. */
final class Sight {
    private static final List<Integer> EITHER = List.of(Question.YesNo.NO, Question.YesNo.YES);

    private Sight() {}

    /** The answers that the rule cannot exclude. */
    static List<Integer> possible(Rule rule, Statement statement, Position position, int horizon) {
        Skill skill = statement.skill();
        if (sees(rule, skill, horizon)) {
            return List.of(statement.holds(position) ? Question.YesNo.YES : Question.YesNo.NO);
        }
        if (statement instanceof Statement.OfMove claim) {
            if (sees(rule, Skill.LEGAL, horizon) && !claim.isLegal(position)) {
                return List.of(Question.YesNo.NO);
            }
            if (skill == Skill.MATE1 && sees(rule, Skill.CHECK, horizon) && !position.givesCheck(claim.move())) {
                return List.of(Question.YesNo.NO);
            }
            for (Skill faster : List.of(Skill.MATE1, Skill.MATE2)) {
                if (faster.mateIn() < skill.mateIn()
                        && sees(rule, faster, horizon)
                        && new Statement.OfMove(faster, claim.mover(), claim.move()).holds(position)) {
                    return List.of(Question.YesNo.YES);
                }
            }
        }
        return EITHER;
    }

    private static boolean sees(Rule rule, Skill skill, int horizon) {
        return switch (rule) {
            case RANDOM -> false;
            case CAPTURES -> skill.compareTo(Skill.LEGAL) <= 0;
            case CHECKS -> skill.compareTo(Skill.CHECK) <= 0;
            // To see a mate or count replies is to list the replies, recaptures among them.
            case ONE_PLY, FEWEST_REPLIES, INSTINCT -> !skill.needsLookahead();
            case SOLVER -> skill.mateIn() <= horizon;
        };
    }
}
