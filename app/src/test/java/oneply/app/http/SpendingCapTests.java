package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import oneply.app.testing.WebClient;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Caps, judged by what the model's server billed. */
@Timeout(120)
class SpendingCapTests {
    private static final double USD_PER_TOKEN = 0.042e-6;
    private static final double CAP = 0.002;
    private static final String BENCH = "{'kind': 'benchmark', 'model': 'jev', 'concurrency': 4, 'max_cost': 5}";

    private final FakeServer model = FakeServer.start(Dialect.TYPESAFE).taking(Duration.ofMillis(30));
    private Served served;
    private WebClient bob;

    @BeforeEach
    void serve(@TempDir Path home) {
        served = Served.inPublic(home, model.environment());
        bob = served.member("bob", "--cap", "" + CAP);
    }

    @AfterEach
    void stop() {
        served.close();
        model.close();
        assertThat(served.logged).isEmpty();
    }

    @Test
    void oneCapHoldsAcrossConcurrentRunsResumesAndDeletion() {
        List<String> runs =
                Stream.of(1, 2, 3).parallel().map(i -> bob.start(BENCH)).toList();
        List<JsonNode> stopped = runs.stream().map(bob::atRest).toList();
        assertThat(stopped)
                .allSatisfy(run -> assertThat(run.path("message").asText()).contains("spending cap"));
        assertThat(stopped.stream().mapToInt(run -> run.path("calls").asInt()).sum())
                .isEqualTo(model.calls());
        assertThat(bill()).isBetween(CAP / 10, CAP);

        bob.send("DELETE", runs.get(0), "");
        bob.post(runs.get(1) + "/resume", "").ok();
        bob.atRest(runs.get(1));
        assertThat(bill()).isLessThanOrEqualTo(CAP);

        served.cli.json("users", "cap", "bob", "" + 2 * CAP);
        bob.post(runs.get(1) + "/resume", "{'concurrency': 1}").ok();
        bob.atRest(runs.get(1));
        assertThat(bill()).isBetween(CAP, 2 * CAP);
        assertThat(spent(bob)).isCloseTo(bill(), within(1e-8));
    }

    @Test
    void theRunsOfAStudyDrawOnTheCap() {
        JsonNode study = bob.atRest(bob.start("{'kind': 'study', 'model': 'jev', 'limit': 50, 'max_cost': 5}"));

        assertThat(study.path("message").asText()).contains("spending cap");
        assertThat(bill()).isBetween(CAP / 10, CAP);
        assertThat(spent(bob)).isCloseTo(bill(), within(1e-8));
    }

    @Test
    void aUsedUpCapRefusesPaidWorkOnly() {
        bob.job(bob.post("/api/models/jev/check", ""));
        assertThat(spent(bob)).isPositive().isCloseTo(bill(), within(1e-9));
        served.cli.json("users", "cap", "bob", "0");
        assertThat(bob.post("/api/runs", BENCH).error(403)).contains("used up");
        bob.post("/api/models/jev/check", "").error(403);

        WebClient alice = served.alice();
        String hers = alice.complete(BENCH.replace("}", ", 'max_calls': 1}"));
        bob.post(hers + "/resume", "{'max_calls': 9}").error(403);
        assertThat(model.calls()).isEqualTo(4);
        assertThat(bob.atRest(bob.start("{'kind': 'benchmark', 'model': 'random', 'limit': 1}"))
                        .path("status")
                        .asText())
                .isEqualTo("finished");
    }

    @Test
    void anUnknownPriceIsRefusedUnderACap() {
        served.cli.json(
                "models",
                "add",
                "unpriced",
                "--url",
                model.url(),
                "--format",
                "systemone",
                "--model",
                "jev-latest",
                "--key-env",
                "TYPESAFE_API_KEY");
        String game = "{'kind': 'game', 'white': 'random', 'black': 'unpriced', 'max_calls': 2}";
        assertThat(bob.post("/api/runs", game).error(403)).contains("price of unpriced");
        bob.post("/api/models/unpriced/check", "").error(403);
        assertThat(model.calls()).isZero();
        served.alice().complete(game);
        assertThat(model.calls()).isPositive();
    }

    private double bill() {
        return model.billedTokens() * USD_PER_TOKEN;
    }

    private static double spent(WebClient member) {
        return member.get("/api/session").ok().path("spent_usd").asDouble();
    }
}
