package oneply.models.local;

import java.util.Optional;
import java.util.function.Function;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.models.catalogue.ModelEntry;

/** A local model in int8. It has its base's files, and is ready when that is. */
record Int8Entry(
        LocalEntry base, Function<Precision, DecisionModel> opener, Function<Precision, DecisionModel> previewer)
        implements ModelEntry {

    static ModelDeclaration declaration(ModelDeclaration base, Precision precision) {
        if (precision == Precision.FLOAT32) {
            return base;
        }
        String caveat = "In int8 the probabilities are not quite those of " + base.name() + ". `oneply models check "
                + base.name() + "` shows how far they move.";
        return new ModelDeclaration(
                precision.named(base.name()),
                base.kind(),
                base.description() + ", in int8",
                base.source(),
                base.licence(),
                base.windowTokens(),
                base.optionLimit(),
                base.historyPlies(),
                base.price(),
                base.files(),
                base.traits(),
                base.caveat() == null ? caveat : base.caveat() + " " + caveat);
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration(base.declaration(), Precision.INT8);
    }

    @Override
    public Optional<String> obstacle() {
        return base.obstacle();
    }

    @Override
    public DecisionModel open() {
        return opener.apply(Precision.INT8);
    }

    @Override
    public DecisionModel preview() {
        return previewer.apply(Precision.INT8);
    }

    @Override
    public Optional<String> fingerprint() {
        return base.fingerprint();
    }

    @Override
    public Optional<String> location() {
        return base.location();
    }
}
