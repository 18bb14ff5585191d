package oneply.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import oneply.app.testing.Cli;
import oneply.app.testing.Fixtures;
import oneply.lab.hash.Sha256;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(verdict.get("differences")).isEmpty();
        assertThat(verdict.get("verified").asBoolean()).isTrue();
        assertThat(verdict.get("unchecked").findValuesAsText("reason"))
                .anyMatch(reason -> reason.contains("On 3 generated mate positions, the baseline one-ply"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            summary.json | "accuracy":0.0  | "accuracy":0.9
            summary.json | "chance_p":1.0  | "chance_p":0.01
            summary.json | "mistakes":     | "praise":"much","mistakes":
            run.csv      | ,mate2,2,       | ,"mate2,2,
            run.csv      | ,mate2,2,       | ,mate3,3,
            ../../viewer.js | return | throw
            """)
    void anEditIsFoundEvenIfTheManifestIsMadeToMatch(String name, String from, String to, @TempDir Path folder)
            throws IOException {
        assertThat(edited(folder, "20261225-192159-2262/" + name, from, to)
                        .get("differences")
                        .findValuesAsText("file"))
                .singleElement()
                .asString()
                .endsWith(Path.of(name).getFileName().toString());
    }

    @Test
    void aProbesOtherConclusionIsListedAsUnchecked(@TempDir Path folder) throws IOException {
        String file = "20261225-192201-dd52/run.csv";
        JsonNode verdict = edited(folder, file, ",,0,2,0.5,", ",,1,2,0.5,");
        assertThat(verdict.get("differences")).isEmpty();
        assertThat(verdict.get("unchecked").findValuesAsText("file")).contains("runs/" + file);
    }

    private static JsonNode edited(Path folder, String name, String from, String to) throws IOException {
        Path site = Fixtures.site(folder.resolve("site"));
        Path file = site.resolve("runs").resolve(name).normalize();
        String before = hash(file);
        Files.writeString(file, Files.readString(file).replace(from, to));
        Path manifest = site.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace(before, hash(file)));
        return Cli.in(folder.resolve("home"))
                .run("verify", site.toString(), "--json")
                .json();
    }

    private static String hash(Path file) throws IOException {
        MessageDigest digest = Sha256.start();
        digest.update(Files.readAllBytes(file));
        return Sha256.finish(digest);
    }
}
