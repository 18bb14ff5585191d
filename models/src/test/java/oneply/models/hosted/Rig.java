package oneply.models.hosted;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Reply;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.HostedKind;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A fake server and the model that a user would declare for it. */
abstract class Rig {
    @TempDir
    Path home;

    FakeServer server;

    static DecisionModel open(Path home, FakeServer server, Map<String, ?> more, Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(server.environment());
        environment.putAll(variables);
        Catalogue catalogue = new Catalogue(
                home.resolve("models.json"), List.of(), List.of(new HostedKind(environment, Clock.systemUTC())));
        Dialect dialect = server.dialect();
        Map<String, Object> fields = new HashMap<>();
        if (!dialect.preset().isEmpty()) {
            fields.putAll(Map.of(
                    "preset",
                    dialect.preset(),
                    "url",
                    server.origin(),
                    "format",
                    dialect.format().id()));
            if (List.of(Dialect.OPENROUTER, Dialect.OLLAMA, Dialect.VLLM, Dialect.SGLANG, Dialect.CHAT)
                    .contains(dialect)) {
                fields.put("model", "some-model");
            }
        }
        fields.putAll(more);
        return catalogue
                .add(dialect == Dialect.TYPESAFE ? "jev" : dialect == Dialect.OPENAI ? "openai" : "mine", fields, true)
                .open();
    }

    FakeServer serve(Dialect dialect) {
        server = FakeServer.start(dialect);
        return server;
    }

    DecisionModel model(Map<String, ?> fields) {
        return open(home, server, fields, Map.of());
    }

    Reply ask() throws Exception {
        return model(Map.of()).decide(ModelContract.combined());
    }

    CallFailure failure() {
        return failureOf(model(Map.of()));
    }

    static CallFailure failureOf(DecisionModel model) {
        return catchThrowableOfType(CallFailure.class, () -> model.decide(ModelContract.combined()));
    }

    @AfterEach
    void stopServer() {
        if (server != null) {
            server.close();
        }
    }
}
