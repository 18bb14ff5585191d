package oneply.app.models;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.NotFoundException;

/** The models of one data folder. */
public final class Models implements AutoCloseable {
    public Models(Path home, Map<String, String> environment, Clock clock) {}

    /** A model that is ready to answer. The caller closes it. */
    public DecisionModel open(String name) {
        return Baseline.named(name).orElseThrow(() -> new NotFoundException("there is no model " + name));
    }

    /** A model for a dry run, which needs no key: it can declare itself and forecast, and is never asked. */
    public DecisionModel preview(String name) {
        return open(name);
    }

    public ModelDeclaration declaration(String name) {
        return open(name).declaration();
    }

    @Override
    public void close() {}
}
