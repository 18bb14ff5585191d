package oneply.lab.study;

import oneply.lab.decision.ModelDeclaration;
import oneply.lab.prompt.StateFormat;

/**
 * A model with one way of asking it.
 *
 * @param name the model's, with whatever tells this way from its others
 */
public record Entrant(String name, String model, ModelDeclaration declaration, StateFormat format) {
    /** The name as a report gives it. */
    public String marked() {
        return declaration.kind() == ModelDeclaration.Kind.BASELINE ? name + " (baseline)" : name;
    }
}
