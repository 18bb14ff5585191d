package oneply.lab.skills;

import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.StateFormat;
import oneply.lab.statement.Skill;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a run of skills, apart from its model and its sets.
 *
 * @param skills empty for all; they are kept in their own order, each once
 * @param limit pairs for each skill; null for as many as are shipped
 */
public record SkillsDesign(List<Skill> skills, @Nullable Integer limit, StateFormat format, long seed) {

    public SkillsDesign {
        skills = skills.isEmpty()
                ? List.of(Skill.values())
                : skills.stream().distinct().sorted().toList();
        if (limit != null && (limit < 1 || limit > TwinMaker.MAX_PAIRS)) {
            throw BadInputException.inSetting("limit", "must be from 1 to " + TwinMaker.MAX_PAIRS + ", not " + limit);
        }
    }

    int pairs() {
        return limit == null ? ShippedTwins.PAIRS_PER_SKILL : limit;
    }
}
