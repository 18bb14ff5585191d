package oneply.app.publish;

import java.util.List;

/**
 * What the check of a site found.
 *
 * @param labels positions labelled again by search
 * @param labelsFromShippedSets those among them that were also found to be the seeded sample of the shipped sets
 * @param answersFromRawReplies calls whose answers were parsed again from the bodies that crossed the wire
 * @param answersRecomputed calls to a baseline, which was asked again
 * @param answersOnTrust calls with nothing behind them to check, such as those to a local model
 * @param rowsOnTrust rows of quizzes whose hash cannot be checked, because publishing hid text in them
 * @param scoresAsShipped graded positions whose scores are the ones that this program ships
 * @param scoresSearched those that the same build of the engine scored again
 * @param scoresOnTrust the others: all that follows from their scores was checked, but not the scores
 * @param unchecked the parts of an older site that are derived otherwise today, and so rest on its manifest alone
 */
public record SiteVerification(
        boolean verified,
        int files,
        int runs,
        long labels,
        long labelsFromShippedSets,
        long games,
        long answersFromRawReplies,
        long answersRecomputed,
        long answersOnTrust,
        long rowsOnTrust,
        long scoresAsShipped,
        long scoresSearched,
        long scoresOnTrust,
        List<Difference> differences,
        List<Difference> unchecked) {

    /** {@code file} is a path within the site. */
    public record Difference(String file, String reason) {}
}
