package oneply.app.cli.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.lab.skills.ShippedTwins;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkillsCommandTest {
    private static final List<String> SKILLS =
            List.of("piece", "attack", "legal", "check", "recapture", "mate1", "mate2", "mate3");

    private Cli cli;

    @BeforeEach
    void open(@TempDir Path home) {
        cli = Cli.in(home);
    }

    @Test
    void theMakingOfTwinsHasABarOfItsOwn() {
        String shown = cli.runOnATerminal(
                        Cli.words("skills --model random --skill piece --limit 3 --set selfplay-mate1 --concurrency 1"))
                .err();
        assertThat(shown).containsPattern("Twins 100%.* 3/3").containsPattern("Progress 100%.* 6/6");
    }

    @Test
    void onePlyStopsAtMateInOneInThePictureTheSentenceAndTheJson() {
        JsonNode run = cli.json("skills", "--model", "one-ply", "--limit", "12");
        assertThat(run.path("kind").asText()).isEqualTo("skills");
        assertThat(run.path("calls").asInt()).isEqualTo(192);
        assertThat(run.path("skills").fieldNames()).toIterable().containsExactlyElementsOf(SKILLS);
        for (String skill : SKILLS) {
            JsonNode score = run.path("skills").path(skill);
            boolean seen = SKILLS.indexOf(skill) <= SKILLS.indexOf("mate1");
            assertThat(score.path("n").asInt()).isEqualTo(12);
            assertThat(score.path("ordered").asDouble()).as(skill).isEqualTo(seen ? 1 : 0.5);
            assertThat(score.path("shown").asBoolean()).isEqualTo(seen);
        }
        assertThat(run.path("lookahead").toString()).isEqualTo("false");
        String bar = "mate1      ....................|.........==========O";
        assertThat(cli.run("runs", "show", "last").out())
                .contains(bar, "everything up to mate in one. Not shown from mate2 on");
        assertThat(cli.run("runs", "export", "last", "--format", "md").out()).contains(bar, "Lookahead is not shown");
        List<String> csv = cli.run("runs", "export", "last", "--format", "csv")
                .out()
                .lines()
                .toList();
        assertThat(csv).hasSize(1 + 96);
        assertThat(csv.get(1))
                .matches(
                        "one-ply,piece-1,piece,.*,1,piece-1[ab],[^,]+,[a-h][1-8],1,piece-1[ab],[^,]+,[a-h][1-8],0,[\\w-]+,board,,,0");
    }

    @Test
    void aRunStoppedInsideAPairResumesToTheSameResult() {
        JsonNode whole = cli.json("skills", "--model", "instinct", "--skill", "mate2,check", "--limit", "10");
        JsonNode cut = cli.json(
                "skills",
                "--model",
                "instinct",
                "--skill",
                "check",
                "--skill",
                "mate2",
                "--limit",
                "10",
                "--max-calls",
                "7",
                "--concurrency",
                "1");
        assertThat(cut.path("stop_reason").asText()).isEqualTo("max-calls");
        assertThat(cut.at("/skills/mate2/n").asInt()).isEqualTo(1);
        JsonNode resumed = cli.json("runs", "resume", "last", "--max-calls", "100");
        assertThat(resumed.path("calls").asInt()).isEqualTo(40);
        assertThat(resumed.path("skills")).isEqualTo(whole.path("skills"));
    }

    @Test
    void aDryRunCountsTwoCallsAPairAndStoresNothing() {
        assertThat(cli.json("skills", "--model", "jev", "--limit", "5", "--dry-run")
                        .path("calls")
                        .asInt())
                .isEqualTo(80);
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void aComparisonIsPairedBySkill() {
        String checks = id("skills", "--model", "checks", "--skill", "check,mate1", "--limit", "20");
        String onePly =
                id("skills", "--model", "one-ply", "--skill", "check,mate1", "--limit", "12", "--format", "fen");
        JsonNode comparison = cli.json("compare", checks, onePly);
        assertThat(comparison.at("/comparisons/0/separable").asBoolean()).isFalse();
        JsonNode mate = comparison.at("/comparisons/1");
        assertThat(mate.path("group").asText()).isEqualTo("mate1");
        assertThat(mate.path("n").asInt()).isEqualTo(12);
        assertThat(mate.path("difference").asDouble()).isEqualTo(-0.5);
        assertThat(mate.path("p").asDouble()).isCloseTo(3 * 2 / 4096.0, within(1e-12));
        assertThat(comparison.path("verdict").asText())
                .contains("one-ply (baseline) is ahead of checks (baseline) on mate1", "may be the prompt");
        assertThat(comparison.path("cautions").toString()).contains("Left out: 16 pairs");

        String fresh =
                id("skills", "--model", "one-ply", "--skill", "mate1", "--set", "selfplay-mate1", "--limit", "3");
        assertThat(cli.run("runs", "show", fresh).out()).contains("twins from selfplay-mate1");
        Cli.Result apart = cli.run("compare", checks, fresh);
        assertThat(apart.status()).isEqualTo(2);
        assertThat(apart.err()).contains("Nothing pairs", "--set");
    }

    @Test
    void badUsageSaysWhatIsAllowed() {
        assertThat(cli.run("skills", "--model", "random", "--skill", "mate4").err())
                .contains("--skill", "mate3");
        assertThat(cli.run("skills", "--model", "random", "--limit", "0").err()).contains("--limit");
        var unused = id("skills", "--model", "random", "--limit", "1");
        assertThat(cli.run("calibrate", "last").err()).contains("benchmark or a quiz");
    }

    @Test
    void theShippedTwinsVerify() {
        JsonNode result = cli.json("sets", "verify", "twins");
        assertThat(result.path("verified").asBoolean()).isTrue();
        assertThat(result.path("positions").asInt()).isEqualTo(16 * ShippedTwins.PAIRS_PER_SKILL);
    }

    private String id(String... args) {
        return cli.json(args).path("id").asText();
    }
}
