package oneply.lab.statement;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import oneply.lab.fault.BadInputException;

/** From reading the board to mate in three, in the order in which judgment is expected to give out. */
public enum Skill {
    PIECE(0),
    ATTACK(0),
    LEGAL(0),
    CHECK(0),
    RECAPTURE(0),
    MATE1(1),
    MATE2(2),
    MATE3(3);

    private final int mateIn;

    Skill(int mateIn) {
        this.mateIn = mateIn;
    }

    public static Skill named(String label) {
        return Arrays.stream(values())
                .filter(skill -> skill.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no skill " + label + ". The skills are "
                        + Arrays.stream(values()).map(Skill::label).collect(joining(", ")) + "."));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The length of the mate that it asks about, in the mover's moves; 0 if it asks about none. */
    public int mateIn() {
        return mateIn;
    }

    /** Whether its statement can be settled only by playing replies. */
    public boolean needsLookahead() {
        return mateIn > 1;
    }
}
