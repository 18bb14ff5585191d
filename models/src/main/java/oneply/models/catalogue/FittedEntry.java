package oneply.models.catalogue;

import java.util.Optional;
import oneply.lab.calibrate.Fit;
import oneply.lab.calibrate.FittedModel;
import oneply.lab.calibrate.SeenPositions;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;

/** A saved fit. It is ready just when its base model is. */
record FittedEntry(String name, ModelEntry base, Fit fit, SeenPositions seen) implements ModelEntry {
    @Override
    public ModelDeclaration declaration() {
        return FittedModel.declaration(name, base.declaration(), fit);
    }

    @Override
    public Optional<String> obstacle() {
        return base.obstacle();
    }

    @Override
    public DecisionModel open() {
        return new FittedModel(name, base.open(), fit, seen);
    }

    @Override
    public DecisionModel preview() {
        return new FittedModel(name, base.preview(), fit, seen);
    }

    @Override
    public Optional<String> location() {
        return base.location();
    }
}
