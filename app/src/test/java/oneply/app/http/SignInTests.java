package oneply.app.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import oneply.app.server.access.Accounts;
import oneply.app.testing.Cli;
import oneply.app.testing.WebClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SignInTests {
    private static final String RIGHT = "{'name': 'alice', 'password': '" + Served.PASSWORD + "'}";
    private static final String WRONG = "{'name': 'alice', 'password': 'not the password'}";

    private Path home;
    private Served served;

    @BeforeEach
    void serve(@TempDir Path folder) {
        home = folder;
        served = Served.inPublic(home, Map.of(), "lab.example");
    }

    @AfterEach
    void stop() {
        served.close();
    }

    @Test
    void theCookieIsOutOfScriptsReachAndSecureBehindTls() throws IOException {
        String cookie = served.client.post("/api/session", RIGHT).header("Set-Cookie");
        assertThat(cookie)
                .contains("HttpOnly", "SameSite=Strict", "Max-Age=604800")
                .doesNotContain("Secure");
        assertThat(served.client
                        .with("X-Forwarded-Proto", "https")
                        .post("/api/session", RIGHT)
                        .header("Set-Cookie"))
                .endsWith("; Secure");

        String stored = new String(Files.readAllBytes(home.resolve("accounts.db-wal")), ISO_8859_1);
        assertThat(stored).contains("$argon2id$").doesNotContain(Served.PASSWORD, cookie.split("[=;]", -1)[1]);
    }

    @Test
    void aSignInEndsWithSignOutTimeANewPasswordOrTheAccount() {
        WebClient out = served.alice();
        WebClient stays = served.alice();
        out.send("DELETE", "/api/session", "");
        assertThat(List.of(role(out), role(stays))).containsExactly("visitor", "member");
        served.passTime(Accounts.SIGN_IN_LASTS);
        assertThat(role(stays)).isEqualTo("visitor");

        WebClient before = served.alice();
        served.cli.typing("another password\n").json("users", "password", "alice", "--password-stdin");
        assertThat(role(before)).isEqualTo("visitor");

        WebClient removed = served.client.signedIn("alice", "another password");
        served.cli.json("users", "remove", "alice");
        assertThat(role(served.member("alice"))).isEqualTo("member");
        removed.get("/api/models").error(401);
    }

    @Test
    void guessesAreLimitedByTheAddressThatTheProxySaw() {
        String unknown = served.client
                .post("/api/session", WRONG.replace("alice", "nobody"))
                .error(401);
        for (int i = 0; i < 5; i++) {
            assertThat(from("192.0.2." + i + ", 198.51.100.1")
                            .post("/api/session", WRONG)
                            .error(401))
                    .isEqualTo(unknown);
        }
        WebClient.Reply refused = from("198.51.100.1").post("/api/session", RIGHT);
        refused.error(429);
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 301);
        from("198.51.100.2").post("/api/session", RIGHT).ok();
        served.passTime(Duration.ofMinutes(5));
        from("198.51.100.1").post("/api/session", RIGHT).ok();
    }

    @Test
    void onlyTheNamedHostAndItsOwnPagesAreAnswered() throws IOException {
        assertThat(served.raw("GET /api/runs", "Host: lab.example", "Origin: https://lab.example"))
                .contains("200");
        assertThat(served.raw("GET /api/runs", "Host: other.example")).contains("403");
        served.alice()
                .with("Origin", "https://other.example")
                .post("/api/models/random/check", "")
                .error(403);
    }

    @Test
    void accountsRefuseWeakOrAmbiguousInput() {
        Cli typing = served.cli.typing(Served.PASSWORD);
        assertThat(served.cli
                        .typing("short\n")
                        .run("users", "add", "bob", "--password-stdin")
                        .err())
                .contains("8 to");
        assertThat(typing.run("users", "add", "bob").err()).contains("--password-stdin");
        assertThat(typing.run("users", "add", "ALICE", "--password-stdin").err())
                .contains("exists");
        assertThat(typing.run("users", "add", "b b", "--password-stdin").err()).contains("cannot name");
        assertThat(typing.run("users", "cap", "alice", "NaN").status()).isEqualTo(2);
        assertThat(typing.run("users", "remove", "bob").status()).isEqualTo(2);
        assertThat(served.cli.json("users", "list").findValuesAsText("name")).containsExactly("alice");
    }

    private WebClient from(String chain) {
        return served.client.with("X-Forwarded-For", chain);
    }

    private static String role(WebClient client) {
        return client.get("/api/session").ok().path("role").asText();
    }
}
