package oneply.models.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import oneply.lab.calibrate.Fit;
import oneply.lab.calibrate.FittedModel;
import oneply.lab.calibrate.SeenPositions;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.hash.Sha256;

/** A saved fit. It is ready just when its base model is, and its name ends in that model's precision. */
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
    public ModelEntry int8() {
        if (Precision.of(name) == Precision.INT8) {
            return this;
        }
        throw new BadInputException("'" + name + "' was fitted on the answers of " + fit.base()
                + " in float32, and does not hold for those in int8. Run "
                + base.int8().declaration().name() + ", and calibrate that run.");
    }

    @Override
    public Optional<String> fingerprint() {
        return base.fingerprint();
    }

    @Override
    public Optional<String> identity() {
        return Optional.of(Sha256.of((fit + base.identity().orElse("")).getBytes(UTF_8)));
    }

    @Override
    public Optional<String> outage() {
        return base.outage();
    }

    @Override
    public Optional<String> location() {
        return base.location();
    }
}
