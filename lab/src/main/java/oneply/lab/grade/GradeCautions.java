package oneply.lab.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import oneply.lab.decision.LabelTally;
import oneply.lab.prompt.Questions;
import oneply.lab.words.Phrases;

/** What a reader must know before trusting a run's losses. */
public final class GradeCautions {
    /** With a score beyond this the game is all but over, and most moves lose little. */
    private static final int DECIDED_CP = 500;

    private GradeCautions() {}

    public static List<String> of(GradeSettings settings, GradedPositions positions) {
        List<GradedPosition> all = positions.answered();
        List<String> cautions = new ArrayList<>(settings.declaration().caveats());
        if (positions.done() < settings.positions()) {
            cautions.add("Only " + positions.done() + " of " + settings.positions() + " positions are done. Intervals"
                    + " and tests hold only if the run was not stopped because of how they looked.");
        }
        List<Rejected> rejected = positions.rejected();
        if (!rejected.isEmpty()) {
            cautions.add("Left out: " + counted(rejected.size()) + " that the engine would not score. The first is "
                    + rejected.get(0).id() + " in " + rejected.get(0).set() + ".");
        }
        if (settings.forced() > 0) {
            cautions.add("Left out: " + counted(settings.forced()) + " with one legal move.");
        }
        List<String> refusals =
                all.stream().flatMap(one -> Stream.ofNullable(one.refusal())).toList();
        if (!refusals.isEmpty()) {
            cautions.add("Refused in " + counted(refusals.size()) + ", where the worst move on offer counts. The first"
                    + " reason: " + refusals.get(0) + ".");
        }
        long capped = all.stream().filter(GradedPosition::capped).count();
        if (capped > 0) {
            cautions.add("In " + counted(capped) + " the model had no room for every legal move, so the forcing ones"
                    + " came first. Its rivals had the same options, but another model may have had others.");
        }
        long decided = all.stream()
                .filter(one -> Math.abs(one.offer().scores().best().clampedCp()) > DECIDED_CP)
                .count();
        if (decided * 4 > all.size()) {
            cautions.add("In " + counted(decided) + " one side is already winning, so these losses do not compare with"
                    + " those in undecided positions.");
        }
        long games = all.stream().map(GradedPosition::game).distinct().count();
        if (games < all.size()) {
            cautions.add(
                    "The positions come from " + games + (games == 1 ? " game" : " games") + ", and the intervals"
                            + " of the losses and marks resample whole games. Those about confidence do not, and are too narrow.");
        }
        LabelTally labels = new LabelTally();
        all.forEach(
                one -> labels.add(Questions.MOVE, one.call().reply().answers().get(0)));
        cautions.addAll(labels.cautions());
        return cautions;
    }

    public static String counted(long positions) {
        return Phrases.counted(positions, "position");
    }
}
