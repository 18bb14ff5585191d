package oneply.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.app.testing.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A data folder as version 0.1.0 wrote it. */
class FirstFormatTest {
    private Cli cli;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        cli = Cli.in(Fixtures.dataFolder(home));
    }

    @Test
    void everyKindOfRunOpensWithItsResult() {
        List<JsonNode> runs = new ArrayList<>();
        for (JsonNode listed : cli.json("runs", "list")) {
            String id = listed.get("id").asText();
            runs.add(cli.json("runs", "show", id));
            assertThat(cli.run("runs", "export", id, "--format", "md").out()).contains(id);
            assertThat(cli.run("runs", "export", id, "--format", "csv").status())
                    .isZero();
        }
        assertThat(runs)
                .extracting(run ->
                        run.get("kind").asText() + " " + run.get("status").asText())
                .containsExactly(
                        "benchmark stopped",
                        "rating finished",
                        "game finished",
                        "probe finished",
                        "benchmark finished");
        assertThat(runs.get(1).get("wins").asInt()).isEqualTo(2);
        assertThat(runs.get(2).get("result").asText()).isEqualTo("1-0");
        assertThat(runs.get(4).at("/counts/scored").asInt()).isEqualTo(60);
        assertThat(runs.get(4).at("/groups/mate1/accuracy").asDouble()).isEqualTo(1);
    }

    @Test
    void aStoppedRunResumesOnItsSet() {
        assertThat(cli.run("sets", "verify", "mine").status()).isZero();
        JsonNode resumed = cli.json("runs", "resume", "last", "--max-calls", "6");
        assertThat(resumed.get("status").asText()).isEqualTo("finished");
        assertThat(resumed.at("/counts/scored").asInt()).isEqualTo(2);
    }

    @Test
    void modelsAndEnginesAreKept() {
        assertThat(cli.json("models", "list").findValuesAsText("name")).contains("my-server", "one-ply-fitted");
        assertThat(cli.json("engines", "list").findValuesAsText("name")).contains("my-engine");
        assertThat(cli.json("bench", "--model", "one-ply-fitted", "--set", "mine")
                        .at("/groups/mate1/accuracy")
                        .asDouble())
                .isEqualTo(1);
    }

    @Test
    void aMemberKeepsTheirCapAndPassword() {
        assertThat(cli.json("users", "list").at("/0/cap_usd").asDouble()).isEqualTo(5);
        try (Laboratory lab = new Laboratory(cli.environment(), Clock.systemUTC())) {
            assertThat(lab.accounts().signIn("member", "a long enough password", "127.0.0.1"))
                    .isNotBlank();
        }
    }
}
