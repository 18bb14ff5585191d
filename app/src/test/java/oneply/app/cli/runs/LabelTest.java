package oneply.app.cli.runs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import oneply.app.testing.Cli;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.DuplicateHeaderMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelTest {
    @TempDir
    Path home;

    @Test
    void aLabelNamesTheRunInListsReportsAndComparisons() {
        Cli cli = Cli.in(home);
        JsonNode before = cli.json("bench", "--model", "random", "--limit", "8", "--label", " <b>old\u001b");
        JsonNode after = cli.json("bench", "--model", "random", "--limit", "8");
        String id = before.path("id").asText();

        assertThat(before.path("label").asText()).isEqualTo("<b>old");
        assertThat(after.path("label").isNull()).isTrue();
        assertThat(cli.run("runs", "list").out()).contains("<b>old: random (baseline) on");
        assertThat(cli.run("runs", "show", id).out()).startsWith("Label: <b>old");
        assertThat(cli.run("runs", "export", id, "--format", "md").out()).contains("Label: &lt;b&gt;old");
        assertThat(cli.json("compare", id, "last").path("runs").findValuesAsText("label"))
                .containsExactly("<b>old (baseline)", "random (baseline)");
        assertThat(cli.run("bench", "--model", "random", "--label", "x".repeat(61))
                        .err())
                .contains("--label must have at most 60");
    }

    @Test
    void aPublishedRunKeepsItsLabelAndVerifies() throws IOException {
        Cli cli = Cli.in(home);
        String id = cli.json("skills", "--model", "random", "--skill", "piece", "--limit", "2", "--label", "mine")
                .path("id")
                .asText();
        Path site = home.resolve("site");
        cli.json("publish", id, "--out", site.toString());

        assertThat(cli.json("verify", site.toString()).path("verified").asBoolean())
                .isTrue();
        assertThat(Files.readString(site.resolve("runs/" + id + "/summary.json")))
                .contains("\"label\":\"mine\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bench --model random --limit 2",
                "skills --model random --skill piece --limit 1",
                "probe --model random --limit 2",
                "play --white random --black random --fen 7k/8/8/8/8/8/8/K6r_w_-_-_96_60"
            })
    void everyCsvRowSaysWhereItComesFrom(String command) throws IOException {
        Cli cli = Cli.in(home);
        String id = cli.json(Arrays.stream((command + " --format fen --label =mine").split(" "))
                        .map(word -> word.replace('_', ' '))
                        .toArray(String[]::new))
                .path("id")
                .asText();
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .setDuplicateHeaderMode(DuplicateHeaderMode.DISALLOW)
                .get();

        assertThat(CSVParser.parse(
                                cli.run("runs", "export", id, "--format", "csv").out(), format)
                        .getRecords())
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row.toMap())
                        .containsAllEntriesOf(Map.of(
                                "run",
                                id,
                                "model",
                                "random",
                                "format",
                                "fen",
                                "label",
                                "'=mine",
                                "prompt",
                                "",
                                "recorded",
                                "0")));
    }
}
