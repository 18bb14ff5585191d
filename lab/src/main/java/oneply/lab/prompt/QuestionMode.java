package oneply.lab.prompt;

import java.util.List;
import oneply.lab.decision.Question;

/** Whether the questions about a position share a call, where the wording of one might help with another. */
public enum QuestionMode {
    SEPARATE,
    COMBINED,
    /** A benchmark asks the move question alone. */
    MOVE;

    /** One call's questions, under the name that the journal gives the call. */
    public record Step(String name, List<Question> questions) {}

    public List<Step> steps(List<Question> questions) {
        return this == COMBINED
                ? List.of(new Step("combined", questions))
                : questions.stream()
                        .map(question -> new Step(question.name(), List.of(question)))
                        .toList();
    }

    public int callsPerPosition() {
        return this == SEPARATE ? 3 : 1;
    }
}
