package oneply.lab.score;

import java.util.List;
import oneply.lab.bench.BenchSettings;

/**
 * What became of the positions.
 *
 * @param scored those with all their answers
 * @param planned those that a complete run asks
 * @param leftOut those in the sets with no wrong move to offer
 * @param repeated those that stand in several sets and are asked once
 * @param reducedSheets those where the model's limits gave it fewer options than other models get
 * @param notMostLikely those where the chosen move was not the model's most likely option
 * @param refused those where any question was refused
 * @param fittedOn those that the model, a saved fit, was fitted on
 */
public record Counts(
        int scored,
        int planned,
        int leftOut,
        int repeated,
        int reducedSheets,
        int notMostLikely,
        int refused,
        int fittedOn) {

    static Counts of(List<Mark> marks, BenchSettings settings) {
        return new Counts(
                marks.size(),
                settings.positions(),
                settings.leftOut(),
                settings.repeated(),
                Marks.count(marks, mark -> mark.reduced),
                Marks.count(marks, mark -> mark.notMostLikely),
                Marks.count(
                        marks,
                        mark -> mark.refused
                                || (mark.mateQuestionsAsked
                                        && (mark.mate1Verdict == Mark.REFUSED || mark.depthVerdict == Mark.REFUSED))),
                Marks.count(marks, mark -> mark.fitted != null && mark.fitted.seen()));
    }
}
