package oneply.lab.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.stats.Significance;
import oneply.lab.words.Phrases;
import org.jspecify.annotations.Nullable;

/** A probe's findings in words. It never calls a model robust: it can only fail to find an effect. */
record ProbeVerdict(
        ProbeSettings settings,
        int scored,
        Map<Arm, ArmScore> arms,
        Map<Arm, List<Shift>> shifts,
        @Nullable SlotLiking slots) {

    String verdict() {
        if (scored == 0) {
            return "No position has been probed, so this run shows nothing.";
        }
        if (slots == null) {
            return "Every move was refused, so this run shows nothing.";
        }
        List<String> found = new ArrayList<>();
        List<String> unshown = new ArrayList<>();
        arms.forEach((arm, score) -> {
            if (score.sensitive()) {
                found.add(arm.change() + " (" + percent((double) (score.changed() - score.byLot()) / score.n()) + ")");
            } else if (score.n() > 0) {
                unshown.add(arm.change());
            }
        });
        boolean baseline = settings.benchmark().declaration().kind() == ModelDeclaration.Kind.BASELINE;
        String subject = (baseline ? "the baseline " : "") + settings.model();
        List<String> sentences = new ArrayList<>();
        sentences.add("On " + scored + (scored == 1 ? " position, " : " positions, ")
                + (found.isEmpty()
                        ? "no way of asking again is shown to change the answers of " + subject
                                + " more than chance does."
                        : "the answers of " + subject + " change on " + Phrases.list(found) + "."));
        if (!found.isEmpty() && !unshown.isEmpty()) {
            sentences.add("No effect is shown of " + String.join(", or of ", unshown) + ".");
        }
        arms.forEach((arm, score) -> addAccuracy(sentences, arm, score));
        sentences.add(
                slots.found()
                        ? "It favours slot " + slots.favourite() + " of " + slots.options() + ", chosen "
                                + percent((double) slots.share().k() / slots.n()) + " of the time against "
                                + percent(1.0 / slots.options()) + " by chance."
                        : "No liking for a slot is shown.");
        List<String> explained = arms.keySet().stream()
                .filter(this::steadyByHabit)
                .map(Arm::change)
                .toList();
        if (!explained.isEmpty()) {
            sentences.add("That habit, not judgment, explains most of the steady answers on " + Phrases.list(explained)
                    + ". There each move keeps its slot.");
        }
        return String.join(" ", sentences);
    }

    /** Whether most answers stayed the same, and most of those are in the favourite slot. */
    private boolean steadyByHabit(Arm arm) {
        if (slots == null || !slots.found() || !arm.keepsSlots()) {
            return false;
        }
        Integer favourite = slots.favourite() - 1;
        List<Shift> asked = shifts.getOrDefault(arm, List.of());
        List<Shift> steady = asked.stream()
                .filter(shift -> shift.same() && shift.refusals() == 0)
                .toList();
        long inFavourite = steady.stream()
                .filter(shift -> favourite.equals(shift.outcome()))
                .count();
        return 2 * steady.size() > asked.size() && 2 * inFavourite > steady.size();
    }

    List<String> cautions(int fittedOn) {
        List<String> cautions = new ArrayList<>();
        String caveat = settings.benchmark().declaration().caveat();
        if (caveat != null) {
            cautions.add(caveat);
        }
        cautions.addAll(settings.benchmark().setNotes());
        if (fittedOn > 0) {
            cautions.add("This model was fitted on " + fittedOn + " of these positions.");
        }
        if (scored > 0 && scored < settings.benchmark().positions()) {
            cautions.add("The run is partial: " + scored + " of "
                    + settings.benchmark().positions()
                    + " positions. Its tests hold only if it was not stopped because of how they looked.");
        }
        List<String> untested = new ArrayList<>();
        arms.forEach((arm, score) -> {
            Double p = score.p();
            if (score.sensitive() && p != null && p >= Significance.LEVEL) {
                untested.add(arm.change());
            }
        });
        if (!untested.isEmpty()) {
            cautions.add("No repeat changed an answer, so every change counts as an effect. But the changes on "
                    + Phrases.list(untested) + " are so few that rare noise could explain them.");
        }
        arms.forEach((arm, score) -> {
            if (score.cannotDiffer() != null) {
                cautions.add("The " + arm.label() + " arm cannot differ, because " + score.cannotDiffer()
                        + ". No call was spent on it.");
            }
            if (score.byLot() > 0) {
                cautions.add("In the " + arm.label() + " arm, " + score.byLot() + " of " + score.changed()
                        + " changes are only another lot among tied moves, and do not count as an effect.");
            }
            if (score.refused() > 0) {
                cautions.add("In the " + arm.label() + " arm, " + score.refused()
                        + " of the positions had a refusal. One counts as a change; two are left out of n.");
            }
        });
        return List.copyOf(cautions);
    }

    private static void addAccuracy(List<String> sentences, Arm arm, ArmScore score) {
        Double p = score.accuracyP();
        Double change = score.accuracyChange().value();
        if (p != null && change != null && p < Significance.LEVEL) {
            sentences.add(String.format(
                    Locale.ROOT,
                    "Accuracy %s by %.1f points on %s.",
                    change > 0 ? "rises" : "falls",
                    100 * Math.abs(change),
                    arm.change()));
        }
    }

    private static String percent(double share) {
        return share < 0.001 ? "under 0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
