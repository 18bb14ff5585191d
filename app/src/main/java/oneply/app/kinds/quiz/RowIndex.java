package oneply.app.kinds.quiz;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import oneply.app.kinds.quiz.QuizRow.RowOutcome;
import oneply.lab.decision.Answer;
import oneply.lab.task.Marked;
import oneply.lab.task.Responses;
import org.jspecify.annotations.Nullable;

/** Enough of each answered row to filter and order them without their text. Confident mistakes come first. */
record RowIndex(List<Entry> entries) {
    private static final Comparator<Mark> WORST_FIRST =
            Comparator.comparing(Mark::outcome).thenComparingDouble(mark -> -mark.confidence());

    record Mark(String question, RowOutcome outcome, double confidence) {}

    /** Its marks stand worst first. */
    record Entry(long unit, @Nullable String group, List<Mark> marks) {
        /** Of its worst answer, or of that to one question. Empty if it was not asked that. */
        Optional<RowOutcome> outcome(@Nullable String question) {
            return marks.stream()
                    .filter(mark -> question == null || mark.question().equals(question))
                    .map(Mark::outcome)
                    .findFirst();
        }
    }

    static RowIndex of(Responses responses) {
        return new RowIndex(responses.answered().stream()
                .map(response -> new Entry(
                        response.calls().get(0).unit(),
                        response.item().group(),
                        response.marked().stream()
                                .map(RowIndex::mark)
                                .sorted(WORST_FIRST)
                                .toList()))
                .sorted(Comparator.comparing(entry -> entry.marks().get(0), WORST_FIRST))
                .toList());
    }

    private static Mark mark(Marked marked) {
        return new Mark(
                marked.question().name(),
                RowOutcome.of(marked),
                marked.answer() instanceof Answer.Given given ? given.confidence() : 0);
    }
}
