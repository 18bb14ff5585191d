package oneply.models.hosted;

import static oneply.models.testing.FakeServer.KEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.Reply;
import oneply.lab.fault.NotReadyException;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyTests extends Rig {
    private static final String TELLTALE = "Lm9Xw4Rt8";

    @Test
    void aKeyEchoedInAGoodReplyIsNotKept() throws Exception {
        serve(Dialect.TYPESAFE)
                .servingVersion(call -> "jev " + KEY)
                .always(Behaviour.edited(reply -> reply.put("debug", "Bearer " + KEY))
                        .withHeader("x-request-id", KEY));
        Reply reply = ask();
        assertThat(reply.toString()).doesNotContain(TELLTALE);
        assertThat(Json.read(reply.exchange().reply())
                        .orElseThrow()
                        .path("debug")
                        .asText())
                .isEqualTo("Bearer [removed]");
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 400, 401, 429, 500})
    void norIsOneEchoedInAFailure(int status) {
        String body =
                "{'detail': 'KEY at ORIGIN \\u001b[2J', 'answers': {'move': {'type': 'choice', 'probabilities': {'Kf1': 'KEY'}}}}";
        serve(Dialect.TYPESAFE)
                .always(Behaviour.status(
                        status, body.replace('\'', '"').replace("KEY", KEY).replace("ORIGIN", server.origin())));
        assertThat(failure().getMessage()).doesNotContain(TELLTALE, "127.0.0.1", "\033");
    }

    @Test
    void aKeyIsFoundEscapedOrInPart() {
        Scrubber scrubber = new Scrubber(List.of(KEY), URI.create("http://127.0.0.1/?token=query-secret"));
        for (String echo : List.of(
                KEY.replace("/", "\\/"),
                KEY.replace("+", "\\u002B"),
                URLEncoder.encode(KEY, StandardCharsets.UTF_8),
                KEY.substring(0, 20),
                KEY.substring(15),
                "query-secret")) {
            assertThat(scrubber.scrub("<" + echo + ">")).isEqualTo("<[removed]>");
        }
    }

    @Test
    void aPlaceholderKeyLeavesHonestWordsAlone() {
        Scrubber scrubber = new Scrubber(List.of("test", "1"), URI.create("http://127.0.0.1/"));
        assertThat(scrubber.scrub("jev-latest 1.13 test Bearer 1"))
                .isEqualTo("jev-latest 1.13 [removed] Bearer [removed]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\nX-Other: ", " ", "é"})
    void aKeyThatCannotBeAHeaderIsRefusedUnseen(String inside) {
        serve(Dialect.TYPESAFE);
        assertThatThrownBy(() -> open(home, server, Map.of(), Map.of("TYPESAFE_API_KEY", KEY + inside + "tail")))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("TYPESAFE_API_KEY")
                .hasMessageNotContaining(TELLTALE);
    }

    @Test
    void aTrailingLineBreakIsNotPartOfTheKey() throws Exception {
        serve(Dialect.TYPESAFE);
        assertThat(open(home, server, Map.of(), Map.of("TYPESAFE_API_KEY", KEY + "\r\n"))
                        .decide(ModelContract.combined())
                        .version())
                .isEqualTo("jev-1.13.0");
    }

    @Test
    void aPasswordInTheBaseUrlIsRefusedUnseen() {
        String url = serve(Dialect.TYPESAFE).origin().replace("//", "//user:hunter22@");
        assertThatThrownBy(() -> open(home, server, Map.of(), Map.of("TYPESAFE_BASE_URL", url)))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("TYPESAFE_BASE_URL")
                .hasMessageNotContaining("hunter22");
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void aRedirectToAnotherServerIsNotFollowed(int status) {
        try (FakeServer other = FakeServer.start(Dialect.TYPESAFE)) {
            serve(Dialect.TYPESAFE).always(Behaviour.status(status, "").withHeader("Location", other.url()));
            CallFailure failure = failure();
            assertThat(failure.kind()).isEqualTo(CallFailure.Kind.PERMANENT);
            assertThat(failure).hasMessageContaining("redirected").hasMessageNotContaining("127.0.0.1");
            assertThat(other.calls()).isZero();
        }
    }

    @Test
    void aRedirectWithinTheServerIsFollowedButNotForEver() throws Exception {
        Behaviour moved = Behaviour.status(308, "").withHeader("Location", "/v1/systemone?moved");
        serve(Dialect.TYPESAFE).behaving(call -> call == 2 ? Behaviour.ANSWER : moved);
        assertThat(ask().answers()).hasSize(3);
        assertThat(failure()).hasMessageContaining("redirected");
        assertThat(server.calls()).isEqualTo(2 + 4);
    }

    @Test
    void aPresetPointedElsewhereTakesNoKeyAlong() throws Exception {
        serve(Dialect.OPENROUTER);
        open(home, server, Map.of(), Map.of("OPENROUTER_API_KEY", KEY)).decide(ModelContract.combined());
        open(home, server, Map.of("key_env", "MINE"), Map.of("MINE", "my-own-key"))
                .decide(ModelContract.combined());
        assertThat(server.received())
                .map(call -> call.headers().getFirst("Authorization"))
                .containsExactly(null, "Bearer my-own-key");
    }
}
