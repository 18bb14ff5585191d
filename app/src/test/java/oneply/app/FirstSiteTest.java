package oneply.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import oneply.app.testing.Cli;
import oneply.app.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site as version 0.1.0 published it. */
class FirstSiteTest {
    @Test
    void itsRunsOpenWholeAndPassTheAudit(@TempDir Path folder) throws IOException {
        Path site = Fixtures.site(folder.resolve("site"));
        JsonNode verdict = Cli.in(folder.resolve("home"))
                .run("verify", site.toString(), "--json")
                .json();
        assertThat(verdict.get("runs").asInt()).isEqualTo(5);
        assertThat(verdict.get("labels_from_shipped_sets").asInt()).isEqualTo(10);
        assertThat(verdict.get("games").asInt()).isEqualTo(3);
        assertThat(verdict.get("answers_recomputed").asInt()).isEqualTo(31);
        assertThat(verdict.get("differences").findValuesAsText("file"))
                .noneMatch(file -> file.endsWith("events.sha256"));
    }
}
