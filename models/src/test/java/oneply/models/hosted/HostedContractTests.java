package oneply.models.hosted;

import java.nio.file.Path;
import java.util.Map;
import oneply.lab.decision.DecisionModel;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Dialect.class)
class HostedContractTests extends ModelContract {
    private final FakeServer server;
    private DecisionModel model;

    HostedContractTests(Dialect dialect) {
        server = FakeServer.start(dialect);
    }

    @BeforeEach
    void open(@TempDir Path home) {
        model = Rig.open(home, server, Map.of(), Map.of());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Override
    protected DecisionModel model() {
        return model;
    }
}
