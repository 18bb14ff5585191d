package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import oneply.app.testing.WebClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class FindingTests {
    private Served served;
    private WebClient visitor;
    private WebClient member;

    @BeforeEach
    void serve(@TempDir Path home) {
        served = Served.inPublic(home, Map.of());
        visitor = served.client;
        member = served.alice();
    }

    @AfterEach
    void stop() {
        served.close();
        assertThat(served.logged).isEmpty();
    }

    @Test
    void aVisitorReadsWhatTheCommandsPrint() {
        String first = bench("one-ply", "");
        String second = bench("random", "");
        JsonNode comparison =
                visitor.get("/api/comparison?runs=" + first + ",last").ok();
        assertThat(comparison).isEqualTo(served.cli.json("compare", first, second));

        String pair = "/api/comparison/disagreements?first=" + first + "&second=" + second;
        JsonNode all = visitor.get(pair).ok();
        assertThat(all.path("total")).isEqualTo(comparison.at("/pairings/0/disagreements"));
        assertThat(visitor.get(pair + "&offset=2&limit=1").ok().path("items")).containsExactly(all.at("/items/2"));
        assertThat(visitor.get(pair + "&group=mate1").ok().path("items").findValuesAsText("group"))
                .containsOnly("mate1");

        assertThat(visitor.get("/api/runs/" + first + "/recalibration?alpha=0.2&risk=0.35")
                        .ok())
                .isEqualTo(served.cli.json("calibrate", first, "--alpha", "0.2", "--risk", "0.35"));

        assertThat(visitor.get(pair + "&group=mate9").error(400)).contains("no group mate9");
        assertThat(visitor.get("/api/comparison?runs=last").error(400)).contains("at least two");
        assertThat(visitor.get("/api/comparison?runs=" + "last,".repeat(13)).error(400))
                .contains("12 runs at most");
        assertThat(visitor.get("/api/runs/last/recalibration?alpha=NaN").error(400))
                .contains("alpha must be a number");
        assertThat(visitor.get("/api/runs/last/recalibration?risk=1.5").error(400))
                .contains("between 0 and 1");
        assertThat(visitor.get("/api/runs/last/recalibration?save=mine").error(400))
                .contains("unknown field");
    }

    @Test
    void aKeptComparisonDoesNotOutliveAResumeOrADeletion() {
        String whole = bench("random", "");
        String partial = bench("one-ply", ", 'max_calls': 30");
        String path = "/api/comparison?runs=" + whole + "," + partial;
        assertThat(visitor.get(path).ok().at("/pairings/0/paired").asInt()).isBetween(1, 10);
        member.post("/api/runs/" + partial + "/resume", "{\"max_calls\": 1000}").ok();
        member.atRest("/api/runs/" + partial);
        assertThat(visitor.get(path).ok().at("/pairings/0/paired").asInt()).isEqualTo(30);
        assertThat(member.send("DELETE", "/api/runs/" + partial, "").status()).isEqualTo(204);
        assertThat(visitor.get(path).error(404)).contains(partial);
    }

    @Test
    void aMemberSavesAFitThatThenBenchmarks() {
        String path = "/api/runs/" + bench("one-ply", "") + "/recalibration";
        String body = "{\"save\": \"mine\", \"alpha\": 0.2}";
        assertThat(visitor.post(path, body).error(401)).contains("Sign in");
        assertThat(member.post(path, body).ok().path("saved_as").asText()).isEqualTo("mine");
        assertThat(member.post(path, body).error(400)).contains("mine");
        assertThat(member.post(path, "{\"save\": \"random\", \"replace\": true}")
                        .error(400))
                .contains("name of a model");
        assertThat(visitor.get("/api/runs/" + bench("mine", ""))
                        .ok()
                        .at("/prediction_sets/promised")
                        .asDouble())
                .isEqualTo(0.8);
    }

    private String bench(String model, String more) {
        String run = member.start("{'kind': 'benchmark', 'model': '" + model + "', 'limit': 40" + more + "}");
        return member.atRest(run).path("id").asText();
    }
}
