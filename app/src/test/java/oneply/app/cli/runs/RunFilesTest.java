package oneply.app.cli.runs;

import static oneply.app.testing.Cli.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunFilesTest {
    private Path folder;
    private Cli there;
    private Cli here;

    @BeforeEach
    void twoMachines(@TempDir Path temporary) {
        folder = temporary;
        there = Cli.in(folder.resolve("there"));
        here = Cli.in(folder.resolve("here"));
    }

    @Test
    void aRunArrivesWholeAndOnlyOnceWithoutItsSetOrPrompt() throws IOException {
        there.json(words("sets split selfplay-mate1 --name mine"));
        Path prompt = Files.writeString(folder.resolve("p.txt"), "version: 1\n[move]\nBest?");
        Path file = exported("bench --model checks --set mine-test --limit 4 --label far --prompt", prompt);
        Files.delete(prompt);
        JsonNode original = there.json(words("runs show last"));

        assertThat(here.run(words("runs import", file)).err()).contains("Its set mine-test is not here");
        assertThat(here.json(words("runs show last"))).isEqualTo(original);
        assertThat(here.run(words("runs import", file)).out()).contains("is here already");
        Path renamed = edited(file, text -> text.replace(original.path("id").asText(), "another"));
        assertThat(here.json(words("runs import", renamed))).isEqualTo(original);
        assertThat(here.json("runs", "list")).hasSize(1);

        here.json(words("runs delete last"));
        assertThat(here.json(words("runs import", file))).isEqualTo(original);
    }

    @Test
    void anEditedOrCutFileIsRefusedAndNothingIsAdded() throws IOException {
        Path file = exported("bench --model solver --set selfplay-mate1 --limit 2");
        Map<UnaryOperator<String>, String> edits = Map.of(
                text -> text.replaceFirst("\"accuracy\":1.0", "\"accuracy\":0.5"),
                        "line 1: /groups/mate1/accuracy is 0.5",
                text -> text.replaceFirst(
                                "\"hard\":(true|false),\"quiet_keys\":false", "\"hard\":$1,\"quiet_keys\":true"),
                        "but search gives",
                text -> text.replaceFirst("\"probabilities\":\\[0.0,1.0]", "\"probabilities\":[1.0,0.0]"),
                        "is not what solver gives",
                text -> text.substring(0, text.stripTrailing().lastIndexOf('\n')), "/status is \"finished\"",
                text -> text.substring(0, text.length() - 9), "is not JSON",
                text -> text.replaceFirst("\n.*\n", "\n"), "line 2 is not event 1",
                text -> text.substring(text.indexOf('\n')), "it does not begin with a run",
                text -> text.replaceFirst("\"format_version\":1,\"id\"", "\"format_version\":2,\"id\""),
                        "from a newer oneply");
        for (Map.Entry<UnaryOperator<String>, String> edit : edits.entrySet()) {
            Cli.Result result = here.run(words("runs import", edited(file, edit.getKey())));
            assertThat(result.err()).contains(edit.getValue());
            assertThat(result.status()).isNotZero();
        }
        assertThat(here.json("runs", "list")).isEmpty();
    }

    @Test
    void aStoppedRunResumesHereAndALongerExportReplacesNothing() throws IOException {
        Path partial = exported("skills --model random --skill piece --limit 3 --max-calls 2");
        there.json(words("runs resume last --max-calls 9"));
        Path whole = export();
        here.json(words("runs import", partial));

        assertThat(here.run(words("runs import", whole)).err()).contains("has more or other answers");
        assertThat(there.run(words("runs import", partial)).out()).contains("is here already");
        assertThat(here.json(words("runs resume last --max-calls 9")).path("skills"))
                .isEqualTo(there.json(words("runs show last")).path("skills"));
    }

    @Test
    void aStudyIsImportedAfterItsRuns() throws IOException {
        JsonNode runs = there.json(words("study --model random --model checks --test skills --limit 1"))
                .path("runs");
        Path study = export();
        assertThat(here.run(words("runs import", study)).err())
                .contains("import them first", runs.get(0).asText());

        for (JsonNode run : runs) {
            Path file = folder.resolve("part.jsonl");
            there.run(words("runs export --out", file, run.asText()));
            here.json(words("runs import", file));
        }
        assertThat(here.json(words("runs import", study))).isEqualTo(there.json(words("runs show last")));
    }

    @Test
    void runsOfEveryKindThatTheFirstReleaseExportedAreImported() throws IOException {
        try (Stream<Path> runs =
                Files.list(Fixtures.site(folder.resolve("site")).resolve("runs"))) {
            runs.forEach(run -> here.json(words("runs import", run.resolve("run.jsonl"))));
        }
        assertThat(here.json("runs", "list")).hasSize(5);
    }

    @Test
    void theGateKnowsThatASmallerLossIsBetter() throws IOException {
        Path good = exported("grade --limit 300 --model instinct");
        here.json(words("grade --limit 300 --model random"));

        assertThat(here.run(words("compare --fail-if-worse", good, "last")).err())
                .contains("worse on win_loss");
        assertThat(here.run(words("compare --fail-if-worse last", good)).status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"bench --set selfplay-mate1 --questions move --limit 16", "skills --skill check --limit 16"})
    void theGateFailsOnlyWhenTheNewRunIsWorseOrUnfinished(String command) throws IOException {
        Path good = exported(command, "--model", "one-ply");
        here.json(words(command, "--model", "random"));

        Cli.Result worse = here.run(words("compare --fail-if-worse", good, "last"));
        assertThat(worse.status()).isEqualTo(1);
        assertThat(worse.err()).contains("significantly worse on");
        assertThat(here.run(words("compare", good, "last")).status()).isZero();
        assertThat(here.run(words("compare --fail-if-worse last", good)).status())
                .isZero();
        assertThat(here.run(words("compare --fail-if-worse", good, Files.copy(good, folder.resolve("copy"))))
                        .err())
                .contains("Passed");
        assertThat(here.json("runs", "list")).hasSize(1);

        here.json(words(command, "--model", "one-ply", "--max-calls", 4));
        Cli.Result partial = here.run(words("compare --fail-if-worse", good, "last"));
        assertThat(partial.status()).isEqualTo(1);
        assertThat(partial.err()).contains("is not finished");
        assertThat(here.run(words("compare --fail-if-worse", folder.resolve("absent.jsonl"), "last"))
                        .status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bench --questions move", "skills --skill check", "grade"})
    void theGateFailsWhenTheNewRunWasAskedOnlyAPart(String command) throws IOException {
        Path whole = exported(command, "--model", "random", "--limit", 8);
        here.json(words(command, "--model", "random", "--limit", 4));

        Cli.Result part = here.run(words("compare --fail-if-worse", whole, "last"));

        assertThat(part.status()).isEqualTo(1);
        assertThat(part.err()).contains("of the old one's questions");
        assertThat(here.run(words("compare --fail-if-worse last", whole)).status())
                .isZero();
    }

    @Test
    void theGateAddsUpASmallLossOnEverySkill() throws IOException {
        String command = "skills --skill piece,attack,legal,check --limit 4 --model";
        Path good = exported(command, "solver");
        here.json(words(command, "random"));

        Cli.Result worse = here.run(words("compare --fail-if-worse --json", good, "last"));

        assertThat(worse.status()).isEqualTo(1);
        assertThat(worse.json().get("comparisons").findValuesAsText("separable"))
                .containsExactly("false", "false", "false", "false", "true");
        assertThat(worse.err()).contains("worse on all questions together");
    }

    private Path exported(String command, Object... more) throws IOException {
        there.json(words(command, more));
        return export();
    }

    private Path export() throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "run", ".jsonl"),
                there.run(words("runs export last")).out());
    }

    private Path edited(Path file, UnaryOperator<String> edit) throws IOException {
        return Files.writeString(folder.resolve("edited.jsonl"), edit.apply(Files.readString(file)));
    }
}
