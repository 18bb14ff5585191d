package oneply.app.cli.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.lab.decision.Answer;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelsCommandTests {
    @TempDir
    Path home;

    @Test
    void theListSaysWhatIsReadyAndWhyTheRestIsNot() throws Exception {
        Files.writeString(
                home.resolve("models.json"), "{\"version\": 1, \"models\": {\n\"typo\": {\"preset\": \"vlm\"}}}");
        Cli cli = Cli.in(home).with("OPENAI_API_KEY", FakeServer.KEY);
        JsonNode cards = cli.json("models", "list");
        assertThat(card(cards, "jev").path("reason").asText()).contains("TYPESAFE_API_KEY is not set");
        assertThat(card(cards, "typo").path("reason").asText()).contains("models.json, line 2");
        assertThat(List.of("openai", "random", "jev", "typo"))
                .map(name -> card(cards, name).path("ready").asBoolean())
                .containsExactly(true, true, false, false);
        assertThat(cli.run("models", "list").out())
                .contains("$0.042", "$0.10", "jev: TYPESAFE_API_KEY")
                .doesNotContain(FakeServer.KEY);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"TYPESAFE", "OPENAI"},
            mode = EnumSource.Mode.EXCLUDE)
    void everyPresetCanBeAddedCheckedAndRemoved(Dialect dialect) {
        try (FakeServer server = FakeServer.start(dialect)) {
            Cli cli = Cli.in(home);
            cli.json(
                    "models",
                    "add",
                    "mine",
                    "--preset",
                    dialect.preset(),
                    "--format",
                    dialect.format().id(),
                    "--url",
                    server.origin(),
                    "--model",
                    "multilingual");
            Cli.Result check = cli.run("models", "check", "mine");
            assertThat(check.status()).isZero();
            assertThat(check.out()).contains("Bxc3", "chosen", "A yes/no question", "A score question", "Version: ");
            assertThat(server.calls()).isEqualTo(3);
            assertThat(cli.json("models", "list").toString()).doesNotContain("127.0.0.1");
            cli.json("models", "remove", "mine");
            assertThat(cli.run("models", "check", "mine").status()).isEqualTo(2);
        }
    }

    @Test
    void aCheckSaysWhatCameBackOrWhatToFix() {
        try (FakeServer server = FakeServer.start(Dialect.OPENAI)) {
            Cli cli = Cli.in(home);
            cli.json(
                    "models",
                    "add",
                    "mine",
                    "--url",
                    server.url(),
                    "--format",
                    "decisions",
                    "--model",
                    "gpt-6-luna",
                    "--key-env",
                    "MY_KEY",
                    "--price",
                    "2");
            assertThat(cli.run("models", "check", "mine").err()).contains("MY_KEY is not set");
            Cli.Result rejected = cli.with("MY_KEY", "another-key").run("models", "check", "mine");
            assertThat(rejected.status()).isOne();
            assertThat(rejected.out()).contains("Check MY_KEY");

            Cli keyed = cli.with("MY_KEY", FakeServer.KEY);
            assertThat(keyed.json("models", "check", "mine").path("cost_usd").asDouble())
                    .isCloseTo(server.billedTokens() * 2 / 1e6, within(1e-12));
            server.always(ErrorReply.OPENAI_FAULT);
            assertThat(keyed.run("models", "check", "mine", "--json")
                            .json()
                            .path("fault")
                            .asText())
                    .contains("HTTP 500");
            assertThat(server.calls()).as("a check is never retried").isEqualTo(5);
        }
    }

    @Test
    void aRefusalDoesNotPassACheck() {
        try (FakeServer server =
                FakeServer.start(Dialect.OPENAI).answering(request -> List.of(new Answer.Refusal("")))) {
            Cli.Result check = Cli.in(home)
                    .with("OPENAI_API_KEY", FakeServer.KEY)
                    .with("OPENAI_BASE_URL", server.origin() + "/v1")
                    .run("models", "check", "openai");
            assertThat(check.status()).isOne();
            assertThat(check.out()).contains("refused");
        }
    }

    @Test
    void aBadDeclarationIsRefusedAndNothingIsSaved() {
        Cli cli = Cli.in(home);
        for (List<String> flags :
                List.of(List.of("--price", "NaN"), List.of("--key-env", FakeServer.KEY), List.of("--timeout", "0"))) {
            Cli.Result result = cli.run("models", "add", "mine", "--preset", "llama.cpp", flags.get(0), flags.get(1));
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).contains("Cannot add 'mine'").doesNotContain(FakeServer.KEY);
        }
        assertThat(cli.run("models", "add", "stockfish", "--preset", "llama.cpp")
                        .status())
                .isEqualTo(2);
        assertThat(home.resolve("models.json")).doesNotExist();
    }

    private static JsonNode card(JsonNode cards, String name) {
        return cards.valueStream()
                .filter(card -> card.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
