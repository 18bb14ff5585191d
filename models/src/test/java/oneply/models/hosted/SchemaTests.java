package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.lab.decision.Reply;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchemaTests extends Rig {
    /** No schema is on hand for Vega or chat, and llama.cpp takes a request without a model. */
    @ParameterizedTest
    @EnumSource(
            names = {"VEGAML_SERVE", "CHAT", "LLAMA_CPP"},
            mode = EnumSource.Mode.EXCLUDE)
    void ourRequestsAndTheFakesRepliesMeetTheSchemas(Dialect dialect) throws Exception {
        String format = dialect.format().id();
        serve(dialect).validating(schema(format + "-request"));
        Reply reply = ask();
        assertThat(schema(format + "-response")
                        .apply(Json.read(reply.exchange().reply()).orElseThrow()))
                .isEmpty();
    }

    @Test
    void theServerRejectsWhatTheSchemaForbids() throws Exception {
        Function<JsonNode, List<String>> schema = schema("decisions-request");
        FakeServer strict = FakeServer.start(Dialect.OPENAI).validating(schema);
        assertThat(failureOf(open(home, strict, Map.of("extra", Map.of("seed", 1)), Map.of())))
                .hasMessageContaining("422");
        assertThatThrownBy(strict::close).hasMessageContaining("seed");
    }

    private static Function<JsonNode, List<String>> schema(String name) throws IOException {
        JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(Files.readString(Prerequisites.shared("reference/schemas/" + name + ".schema.json")));
        return body -> schema.validate(body).stream().map(Object::toString).toList();
    }
}
