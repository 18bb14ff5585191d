package oneply.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishedStudyTest {
    @Test
    void aStudyIsPublishedWithItsRunsAndNoEditOfItVerifies(@TempDir Path folder) throws IOException {
        Cli cli = Cli.in(folder.resolve("home"));
        JsonNode study =
                cli.json("study", "--model", "random", "--model", "one-ply", "--test", "bench", "--limit", "4");
        String own = "runs/" + study.get("id").asText();
        Path site = folder.resolve("site");

        assertThat(cli.json("publish", "last", "--out", site.toString()).get("runs"))
                .hasSize(3);
        assertThat(cli.json("verify", site.toString()).get("verified").asBoolean())
                .isTrue();

        EditedSite swapped = EditedSite.copy(site, folder.resolve("swapped"));
        swapped.edit(
                own + "/run.jsonl",
                line -> line.path("type").asText().equals("part-ended"),
                line -> line.set("run", study.at("/runs/1")));
        swapped.updateManifest();
        assertThat(cli.run("verify", swapped.root().toString()).out().replaceAll("\\s+", " "))
                .contains("is not a finished Benchmark of random");

        EditedSite reworded = EditedSite.copy(site, folder.resolve("reworded"));
        Path page = reworded.root().resolve(own + "/run.html");
        Files.writeString(page, Files.readString(page).replace("<h1>", "<h1>random wins. "));
        reworded.updateManifest();
        assertThat(cli.run("verify", reworded.root().toString()).status()).isEqualTo(1);

        cli.json("runs", "delete", study.at("/runs/0").asText());
        assertThat(cli.run("publish", "last", "--out", site.toString()).err()).contains("was deleted");
    }
}
