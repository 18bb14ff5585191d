package oneply.models.catalogue;

import java.util.Optional;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;

/** One model in the catalogue. Only {@link #open} may load anything, and only {@link #outage} uses the network. */
public interface ModelEntry {
    /** Available whether or not the model is ready. */
    ModelDeclaration declaration();

    /** Why the model cannot be opened now, with the remedy; empty if it is ready. */
    default Optional<String> obstacle() {
        return Optional.empty();
    }

    /** Throws {@link oneply.lab.fault.NotReadyException} if there is an {@link #obstacle}. The caller closes it. */
    DecisionModel open();

    /** The model for a dry run, which only forecasts. It should need no key. */
    default DecisionModel preview() {
        return open();
    }

    /** Its address or folder, for its owner's eyes: never stored with a run or shown to a visitor. */
    default Optional<String> location() {
        return Optional.empty();
    }

    /** How the version in each reply begins, for a checkpoint that its declaration does not tell from another. */
    default Optional<String> fingerprint() {
        return Optional.empty();
    }

    /** A hash of what decides its answers and is not in its declaration, such as an address. It is never published. */
    default Optional<String> identity() {
        return Optional.empty();
    }

    /** Why its server takes no connection now, with the remedy. Nothing is sent, so nothing can be billed. */
    default Optional<String> outage() {
        return Optional.empty();
    }

    /** The same model in int8. Only one that runs in this process has that. */
    default ModelEntry int8() {
        ModelDeclaration model = declaration();
        throw new BadInputException("'" + model.name() + "' has no int8 form: "
                + (model.kind() == ModelDeclaration.Kind.BASELINE
                        ? "it is a baseline, not a network."
                        : "its server decides its precision.")
                + " Only local models take a precision. Ask for it without one.");
    }

    /** An entry for a model that is always ready and holds nothing to release, such as a baseline. */
    static ModelEntry of(DecisionModel model) {
        return new ModelEntry() {
            @Override
            public ModelDeclaration declaration() {
                return model.declaration();
            }

            @Override
            public DecisionModel open() {
                return model;
            }
        };
    }
}
