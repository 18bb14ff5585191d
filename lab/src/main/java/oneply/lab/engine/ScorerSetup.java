package oneply.lab.engine;

/**
 * Whose opinion a score is. It is saved with each run and may be published, so it holds no local path.
 *
 * @param engine the name that opens this very build again
 * @param build its title, its network and any options of its user's; equal builds give equal scores
 */
public record ScorerSetup(String engine, String build, int depth) {
    /** It comes with the program, so its scores are the same for everybody. */
    public static final String DEFAULT_ENGINE = "stockfish-lite";

    public static final int DEFAULT_DEPTH = 8;
    public static final int MAX_DEPTH = 24;

    public boolean scoresAs(ScorerSetup other) {
        return build.equals(other.build) && depth == other.depth;
    }

    public String text() {
        return build + " at depth " + depth;
    }
}
