package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class BenchmarkTest extends BrowserTest {
    @Test
    void aPreviewCallsNothingAndTheResultsAreTheServers() {
        int calls = site.model().calls();
        open("benchmark");
        field("one-ply").uncheck();
        field(Site.MODEL).check();
        field("Positions").fill("40");
        button("Preview prompt and cost").click();
        assertThat(fact("Calls")).hasText("120");
        assertThat(fact("Likely cost")).hasText("$0.00");
        assertThat(page.locator("pre")).containsText("FEN");
        Assertions.assertThat(site.model().calls()).isEqualTo(calls);

        button("Run the benchmark").click();
        JsonNode run = site.finish(openedRun("benchmark"));
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        run.path("cautions")
                .forEach(caution -> assertThat(page.getByText(caution.asText())).isVisible());
        JsonNode mate2 = run.at("/groups/mate2");
        assertThat(field("Accuracy by group").locator("tbody tr").nth(1))
                .containsText("Mate in 2" + percent(mate2, "accuracy") + " " + percent(mate2, "accuracy_low") + " to "
                        + percent(mate2, "accuracy_high") + ", n = 10");
        assertThat(field("Accuracy by group").locator("tbody tr").nth(1))
                .containsText(percent(mate2, "chance")
                        + percent(mate2, "check_spotter")
                        + percent(mate2, "fewest_replies")
                        + percent(mate2, "instinct"));
        assertThat(window("Depth curve").locator(".whisker")).hasCount(3);
        assertThat(window("Reliability").locator(".whisker"))
                .hasCount(run.at("/calibration/reliability/bins").size());
        assertThat(fact("Whose rule")).hasText("The model's own flag");
        assertThat(fact("Set holds a key")).containsText(percent(run.at("/prediction_sets/coverage"), "value"));
    }

    @Test
    void positionsOpenAtTheMostConfidentMistakeAndStepThroughTheLine() {
        String id = site.start(Map.of("kind", "benchmark", "model", Site.MODEL, "limit", 40));
        site.finish(id);
        JsonNode first = position(id, site.get("runs/" + id + "/positions").at("/positions/0/unit"));
        open("benchmark/" + id);
        page.getByText("Browse the positions").click();
        assertThat(board()).hasAttribute("data-fen", first.path("fen").asText());
        assertThat(window("Decision").locator("header .tag")).hasText("wrong");
        assertThat(page.locator(".bar")).hasCount(first.path("options").size());
        assertThat(page.locator(".arrow.key")).hasCount(first.path("keys").size());
        assertThat(page.locator(".bar.chosen b")).hasText(first.path("chosen").asText());

        page.keyboard().press("ArrowRight");
        assertThat(board()).hasAttribute("data-fen", first.at("/line/0/fen").asText());
        assertThat(page.locator(".arrow")).hasCount(0);

        button("Next position").click();
        String second = position(id, first.path("next")).path("fen").asText();
        assertThat(board()).hasAttribute("data-fen", second);
        page.reload();
        assertThat(board()).hasAttribute("data-fen", second);

        field("Outcome").selectOption("refused");
        assertThat(page.getByText("No position passes these filters")).isVisible();
    }

    @Test
    void aRunStoppedByItsLimitResumesUnderAHigherOne() {
        String id = site.start(Map.of("kind", "benchmark", "model", Site.MODEL, "limit", 8, "max_calls", 1));
        open("benchmark/" + id);
        button("Resume").click();
        assertThat(page.locator("[role=alert]")).containsText("set “New call limit” above 1.");
        field("New call limit").fill("100");
        button("Resume").click();
        assertThat(fact("Positions")).containsText("8 of 8");
    }

    @Test
    void ratedPuzzlesGiveARatingBesideThoseOfChanceAndTheShortcuts() {
        String puzzles = """
                PuzzleId,FEN,Moves,Rating
                one,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8,700
                two,2r3k1/1p3ppp/8/8/8/8/3R4/3RK3 b - - 0 1,b7b6 d2d8 c8d8 d1d8,1300
                """;
        open("sets");
        field("File").setInputFiles(new FilePayload("rated.csv", "text/csv", puzzles.getBytes(StandardCharsets.UTF_8)));
        button("Upload and label").click();
        assertThat(window("Upload")).containsText("Imported 2 positions as rated");

        String id = site.start(Map.of("kind", "benchmark", "model", "solver", "set", "rated"));
        JsonNode rating = site.finish(id).path("puzzle_rating");
        open("benchmark/" + id);
        Locator rows = window("Puzzle rating").locator("tbody tr");
        // Who solves them all has no rating, only a lower bound.
        assertThat(rows.first().locator("td"))
                .hasText(new String[] {"solver (baseline)", "–", "at least " + whole(rating, "/model/low"), "2"});
        assertThat(rows.nth(1).locator("td").nth(1)).hasText(whole(rating, "/chance/rating"));
        assertThat(window("Puzzle rating")).containsText("never with a person's");
    }

    private static String whole(JsonNode parent, String pointer) {
        return String.valueOf(Math.round(parent.requiredAt(pointer).asDouble()));
    }

    private JsonNode position(String run, JsonNode unit) {
        return site.get("runs/" + run + "/positions/" + unit.asLong());
    }

    private static String percent(JsonNode parent, String field) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * parent.required(field).asDouble());
    }
}
