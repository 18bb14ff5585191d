package oneply.lab.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.LabelTally;
import oneply.lab.stats.PoissonBinomial;
import oneply.lab.stats.Significance;

/** What could make a run's numbers mislead, a sentence each. */
final class Cautions {
    private Cautions() {}

    static List<String> of(
            BenchSettings settings,
            List<Mark> marks,
            Counts counts,
            List<Claim> claims,
            Calibration calibration,
            Mate1Score mate1,
            LabelTally labels) {
        List<String> cautions = new ArrayList<>();
        String caveat = settings.declaration().caveat();
        if (caveat != null) {
            cautions.add(caveat);
        }
        cautions.addAll(labels.cautions());
        cautions.addAll(Habits.of(marks, settings.order()));
        if (counts.fittedOn() > 0) {
            cautions.add("This model was fitted on " + positions(counts.fittedOn())
                    + " of this run, so its calibration, coverage and abstention look better here than they will"
                    + " elsewhere. Judge the fit on another set.");
        }
        int byFloor = Marks.count(
                marks, mark -> mark.fitted != null && mark.abstained && mark.abstainRule == Abstention.Source.FLOOR);
        if (byFloor > 0) {
            cautions.add(
                    "This fit has no abstain threshold. It abstains on " + byFloor + " of " + positions(marks.size())
                            + " only because its confidence is under the floor, which promises no risk. A higher risk or a larger run may give a threshold.");
        }
        if (counts.scored() > 0 && counts.scored() < counts.planned()) {
            cautions.add("The run is partial: " + counts.scored() + " of " + positions(counts.planned())
                    + ". Its intervals and tests hold only if it was not stopped because of how they looked.");
        }
        cautions.addAll(settings.setNotes());
        if (settings.sets().stream().anyMatch(BenchSettings.SetReference::generated)) {
            cautions.add(
                    "Generated sets hold more hard positions than real puzzles do, so scores on the two do not compare.");
        }
        if (claims.stream().anyMatch(claim -> claim.leadByLot() && claim.adjustedP() < Significance.LEVEL)) {
            cautions.add(
                    "A small p-value here is the luck of the baseline's lots: its expected score is no higher than a rival's.");
        }
        Predicate<Claim> narrow = claim -> !claim.hard() && claim.beyondShortcuts() && !claim.clearLead();
        if (claims.stream().anyMatch(narrow)) {
            cautions.add("At " + Verdict.mates(claims, narrow)
                    + " its lead over the strongest rival is so narrow that other positions may not repeat it.");
        }
        Predicate<Claim> ahead = claim -> !claim.hard()
                && !claim.beyondShortcuts()
                && !claim.leadByLot()
                && claim.strongestRival() == Rival.INSTINCT
                && Objects.requireNonNull(claim.lead().value()) > 0;
        if (claims.stream().anyMatch(ahead)) {
            cautions.add(
                    "At " + Verdict.mates(claims, ahead) + " it solves more than instinct, but by too few positions"
                            + " to rule out luck. A larger run could tell.");
        }
        Predicate<Claim> hardOnly = claim -> claim.hard()
                && claim.beyondShortcuts()
                && claims.stream().anyMatch(whole -> whole.mateIn() == claim.mateIn() && !whole.beyondShortcuts());
        if (claims.stream().anyMatch(hardOnly)) {
            cautions.add("At " + Verdict.mates(claims, hardOnly) + " it beats every rival on the hard positions alone."
                    + " Those were picked for being where the simple rules fail.");
        }
        if (counts.refused() > 0) {
            cautions.add(
                    "A question was refused in " + positions(counts.refused()) + ", and each refusal counts as wrong.");
        }
        if (calibration.refusals() > 0) {
            cautions.add("ECE and the AUROC of confidence leave out " + positions(calibration.refusals())
                    + " where the move was refused, and the risk curve takes them last, so refusing can improve those three."
                    + " Compare models by accuracy, Brier score or log loss.");
        }
        if (counts.reducedSheets() > 0) {
            cautions.add("The model's limits left it fewer options than other models get in "
                    + positions(counts.reducedSheets()) + ", which makes those easier.");
        }
        if (counts.notMostLikely() > 0) {
            cautions.add(
                    "In " + positions(counts.notMostLikely())
                            + " the chosen move was not the most likely option. The choice is scored, and confidence is still the top probability.");
        }
        if (counts.leftOut() > 0) {
            cautions.add("The sets hold " + positions(counts.leftOut())
                    + " with no wrong move to offer, left out of every metric.");
        }
        if (counts.repeated() > 0) {
            cautions.add("The sets repeat " + positions(counts.repeated()) + "; each is asked once.");
        }
        if (mate1.n() > 0 && mate1.auc() == null) {
            // Positions of one depth have one answer to mate1 too.
            boolean depthToo =
                    marks.stream().mapToInt(Mark::depthTruth).distinct().count() == 1;
            cautions.add((depthToo ? "The mate1 and depth questions each have" : "The mate1 question has")
                    + " the same right answer in every position. Always giving it scores 100%, so accuracy there"
                    + " shows no skill, and the AUC is undefined. Add sets of other groups.");
        }
        if (claims.stream().anyMatch(Claim::approximate)
                || calibration.reliability().approximate()) {
            cautions.add("Tests and noise floors over more than " + PoissonBinomial.EXACT_LIMIT
                    + " positions use a normal approximation.");
        }
        return List.copyOf(cautions);
    }

    private static String positions(int count) {
        return count + (count == 1 ? " position" : " positions");
    }
}
