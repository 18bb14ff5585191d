package oneply.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstinctCommandTest {
    @TempDir
    Path home;

    @Test
    void itSolvesMostShippedMatesAndIsNoEvidenceOfLookahead() {
        JsonNode run = Cli.in(home)
                .run("bench", "--model", "instinct", "--set", "selfplay-mate2", "--set", "selfplay-mate3", "--json")
                .json();
        assertThat(run.at("/groups/mate2/accuracy").asDouble()).isGreaterThan(0.85);
        assertThat(run.at("/groups/mate3/accuracy").asDouble()).isGreaterThan(0.82);
        assertThat(run.at("/reach/lookahead").asBoolean(true)).isFalse();
    }

    @Test
    void itLosesFarLessInOrdinaryPositionsThanTheLargestCaptureDoes() {
        JsonNode run = Cli.in(home)
                .run("grade", "--model", "instinct", "--limit", "200", "--json")
                .json();
        double loss = run.at("/quality/win_loss").asDouble();
        assertThat(loss)
                .isPositive()
                .isLessThan(run.at("/rivals/captures/win_loss").asDouble() / 2);
        assertThat(loss).isCloseTo(run.at("/rivals/instinct/win_loss").asDouble(), within(0.5));
    }

    @Test
    void theFitOfOrdinaryPlayDependsOnItsSeedAlone() {
        for (String name : List.of("one.bin", "two.bin")) {
            JsonNode fit = Cli.in(home)
                    .run(
                            "models",
                            "fit-instinct",
                            "--part",
                            "play",
                            "--games",
                            "20",
                            "--out",
                            home.resolve(name).toString(),
                            "--json")
                    .json();
            assertThat(fit.path("positions").asInt()).isEqualTo(5 * 10 + 15 * 3);
        }
        assertThat(home.resolve("one.bin")).hasSameBinaryContentAs(home.resolve("two.bin"));
    }

    @Test
    void aFitIsWrittenToANewFileOnly() throws IOException {
        Path file = home.resolve("weights.bin");
        String[] command = {"models", "fit-instinct", "--games", "8", "--out", file.toString(), "--json"};
        assertThat(Cli.in(home).run(command).json().path("positions").asInt()).isPositive();
        byte[] weights = Files.readAllBytes(file);
        assertThat(Cli.in(home).run(command).err()).contains("--out must name a new file");
        assertThat(file).hasBinaryContent(weights);
    }
}
