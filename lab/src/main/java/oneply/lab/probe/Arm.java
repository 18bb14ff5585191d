package oneply.lab.probe;

import java.util.Locale;
import java.util.Optional;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.prompt.Questions;

/** One way to ask again without changing what is right. */
public enum Arm {
    REPEAT("repeating the request"),
    ORDER("reordering the options"),
    LEVELS("reversing the score levels"),
    COLOUR("mirroring the colours"),
    FORMAT("changing the format"),
    QUESTIONS("combining or separating the questions");

    private final String change;

    Arm(String change) {
        this.change = change;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String change() {
        return change;
    }

    /** The name of the question whose answer is compared. */
    String question() {
        return this == LEVELS ? Questions.DEPTH.name() : Questions.MOVE;
    }

    /** Whether it changes the request but leaves each move in its slot, so that a liking for a slot looks steady. */
    boolean keepsSlots() {
        return this == COLOUR || this == FORMAT || this == QUESTIONS;
    }

    /** Why the model's declaration rules out a difference, if it does. */
    Optional<String> cannotDiffer(ModelDeclaration model) {
        if (this == REPEAT && noiseless(model)) {
            return Optional.of(
                    model.has(Trait.DETERMINISTIC)
                            ? "the model is declared deterministic"
                            : "a baseline draws its lots from the request's seed");
        }
        return this == QUESTIONS && model.has(Trait.INDEPENDENT_QUESTIONS)
                ? Optional.of("its questions are declared independent of one another")
                : Optional.empty();
    }

    static boolean noiseless(ModelDeclaration model) {
        return model.has(Trait.DETERMINISTIC) || model.kind() == ModelDeclaration.Kind.BASELINE;
    }
}
