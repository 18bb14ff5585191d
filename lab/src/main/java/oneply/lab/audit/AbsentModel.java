package oneply.lab.audit;

import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;

/**
 * Takes a recorded model's place while its questions are written again.
 *
 * @param room how many options the record says that its window held, which only the model itself could measure
 */
public record AbsentModel(ModelDeclaration declaration, int room) implements DecisionModel {
    @Override
    public Reply decide(Request request) {
        throw new IllegalStateException("a recorded model cannot be called");
    }

    @Override
    public boolean fits(Request request) {
        return declaration.kind() == ModelDeclaration.Kind.BASELINE
                || request.questions().stream()
                        .allMatch(question -> !(question instanceof Question.Choice choice)
                                || choice.options().size() <= room);
    }
}
