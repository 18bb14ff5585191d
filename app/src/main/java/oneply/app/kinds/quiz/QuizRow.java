package oneply.app.kinds.quiz;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.task.Item;
import oneply.lab.task.Marked;
import oneply.lab.task.Response;
import oneply.store.questions.QuestionFile;
import org.jspecify.annotations.Nullable;

/**
 * One row of a quiz with its answers. All of its text is the user's.
 *
 * @param fen as the file gave it, unchecked, as is {@code move}
 */
public record QuizRow(
        long unit,
        String id,
        @Nullable String group,
        @Nullable String twin,
        String state,
        @Nullable String fen,
        @Nullable String move,
        List<RowAnswer> answers) {
    /** How an answer fared, worst first. */
    public enum RowOutcome {
        WRONG,
        REFUSED,
        RIGHT;

        static RowOutcome of(Marked marked) {
            return marked.refused() ? REFUSED : marked.correct() ? RIGHT : WRONG;
        }
    }

    /**
     * The answer to one question.
     *
     * @param type choice, noul or score
     * @param choice the key of the option that the model took; null for a refusal, as is {@code confidence}
     * @param refusal its reason, if it is one
     */
    public record RowAnswer(
            String question,
            String type,
            String instructions,
            RowOutcome outcome,
            @Nullable String choice,
            @Nullable Double confidence,
            @Nullable String refusal,
            List<RowOption> options) {}

    /**
     * An option, a level, or yes or no.
     *
     * @param probability null for a refusal
     */
    public record RowOption(
            String key, String description, @Nullable Double probability, boolean expected) {}

    static QuizRow of(Response response) {
        Item item = response.item();
        return new QuizRow(
                response.calls().get(0).unit(),
                item.id(),
                item.group(),
                item.twin(),
                item.state(),
                item.extra().get("fen") instanceof String fen ? fen : null,
                item.extra().get("move") instanceof String move ? move : null,
                response.marked().stream().map(QuizRow::answer).toList());
    }

    private static RowAnswer answer(Marked marked) {
        Question question = marked.question();
        List<String> keys = question.outcomes();
        Answer.Given given = marked.answer() instanceof Answer.Given its ? its : null;
        return new RowAnswer(
                question.name(),
                QuestionFile.type(question),
                question.instructions(),
                RowOutcome.of(marked),
                given == null ? null : keys.get(given.choice()),
                given == null ? null : given.confidence(),
                marked.answer() instanceof Answer.Refusal refusal ? refusal.reason() : null,
                IntStream.range(0, keys.size())
                        .mapToObj(i -> new RowOption(
                                keys.get(i),
                                description(question, i),
                                given == null ? null : given.probabilities().get(i),
                                marked.expected().contains(i)))
                        .toList());
    }

    private static String description(Question question, int outcome) {
        if (question instanceof Question.Choice choice) {
            return choice.options().get(outcome).description();
        }
        return question instanceof Question.Score score ? score.levels().get(outcome) : "";
    }
}
