package oneply.lab.score;

import java.util.List;

/** A way to score without looking ahead, which a model's result is tested against. */
public enum Rival {
    CHANCE,
    CHECK_SPOTTER,
    FEWEST_REPLIES,
    INSTINCT;

    /** A mate leaves no reply, so at mate in one fewest-replies and instinct are the solution and no shortcut. */
    static List<Rival> at(int mateIn) {
        return mateIn == 1 ? List.of(CHANCE, CHECK_SPOTTER) : List.of(values());
    }

    double expected(Mark mark) {
        return switch (this) {
            case CHANCE -> mark.chance;
            case CHECK_SPOTTER -> mark.checkSpotter;
            case FEWEST_REPLIES -> mark.fewestReplies;
            case INSTINCT -> mark.instinct;
        };
    }

    /** Its name within a sentence. */
    String title() {
        return switch (this) {
            case CHANCE -> "chance";
            case CHECK_SPOTTER -> "the check-spotter";
            case FEWEST_REPLIES -> "fewest-replies";
            case INSTINCT -> "instinct";
        };
    }
}
