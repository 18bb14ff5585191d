package oneply.store.sets.importing;

import java.util.List;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.Move;
import oneply.store.sets.formats.Claim;

/** What became of one row. */
sealed interface Outcome {
    long line();

    record Labelled(
            long line, LabelledPosition position, List<Move> legalMoves, Claim.Verdict verdict, List<String> warnings)
            implements Outcome {}

    record Skipped(long line, String reason) implements Outcome {}

    record Duplicate(long line) implements Outcome {}

    record LeftOut(long line) implements Outcome {}
}
