package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class FindingsTest extends BrowserTest {
    @Test
    void twoRunsAreComparedAndEachDisagreementHasItsAddress() {
        String first = bench(Map.of("model", "one-ply"));
        String second = bench(Map.of("model", "fewest-replies", "format", "fen"));
        JsonNode comparison = site.get("comparison?runs=" + first + "," + second);
        open("benchmark/" + first);
        assertThat(field("Tests against chance and the shortcuts")
                        .locator("tbody tr")
                        .first())
                .containsText(Pattern.compile("Mate in 1both rivals.*n.=.15Check-spotter"));
        page.getByText("Compare with…").click();
        page.getByLabel(second).check();
        assertThat(page.locator("label:has-text('" + second + "')"))
                .containsText(Pattern.compile("^\\s*fewest-replies \\(baseline\\) on the shipped sets\\s*Mate in 1"));
        button("Compare 2 runs").click();
        assertThat(page.locator(".lede")).hasText(comparison.path("verdict").asText());
        assertThat(field("Settings that differ").locator("td")).hasText(new String[] {"Format", "board", "fen"});
        JsonNode leader = comparison.at("/ranking/groups/0/places/0");
        Assertions.assertThat(leader.path("run")).isEqualTo(comparison.at("/ranking/order/0"));
        assertThat(page.locator("table[aria-label=Ranking] .place b").first())
                .hasText(leader.path("shared").asBoolean() ? "1=" : "1");
        JsonNode rows = comparison.path("comparisons");
        JsonNode all = rows.get(rows.size() - 1);
        assertThat(page.locator(".whisker")).hasCount(rows.size());
        Locator cells = field("Differences by group").locator("tbody tr").last().locator("td");
        assertThat(cells.nth(3)).hasText(rate(all.path("first_accuracy")));
        assertThat(cells.nth(4)).hasText(rate(all.path("second_accuracy")));
        assertFitsAPhone();

        JsonNode position = site.get("comparison/disagreements?first=" + first + "&second=" + second)
                .at("/items/1");
        page.getByText("See the " + comparison.at("/pairings/0/disagreements") + " disagreements")
                .click();
        button("Next").click();
        assertThat(page).hasURL(Pattern.compile("/disagreements/2$"));
        page.reload();
        assertThat(board()).hasAttribute("data-fen", position.path("fen").asText());
        for (JsonNode option : position.path("options")) {
            Locator row = page.locator("tr[data-uci=" + option.path("uci") + "]");
            assertThat(row.locator("td + td"))
                    .hasText(new String[] {percent(option.path("first")), percent(option.path("second"))});
            assertThat(row.locator(".tag")).hasCount(option.path("key").asBoolean() ? 1 : 0);
        }
        assertFitsAPhone();

        expectFailedRequests();
        open("compare/" + first + "," + bench(Map.of("model", "random", "options", 3)));
        assertThat(page.locator("[role=alert]")).containsText("Nothing pairs");
    }

    @Test
    void aProbeIsPreviewedRunAndFoundAgainInTheList() {
        int calls = site.model().calls();
        open("probe");
        field("Model").selectOption(Site.MODEL);
        field("Mirror the colours").uncheck();
        field("Positions").fill("12");
        button("Preview prompt and cost").click();
        String previewed = fact("Calls").textContent();
        Assertions.assertThat(site.model().calls()).isEqualTo(calls);
        button("Run the probe").click();
        String id = openedRun("probe");
        JsonNode run = site.finish(id);
        Assertions.assertThat(run.path("calls").asText()).isEqualTo(previewed);
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        JsonNode order = run.at("/probes/order");
        assertThat(page.locator("tr:has-text('Reorder the options') td").nth(1))
                .containsText(percent(order.path("same_move")) + " " + percent(order.path("same_move_low")));
        assertThat(window("Does the answer hold")).not().containsText("Mirror");
        assertThat(page.locator(".slot")).hasCount(12);
        assertFitsAPhone();

        String baseline = site.start(Map.of("kind", "probe", "model", "one-ply", "limit", 4));
        JsonNode reason = site.finish(baseline).at("/probes/repeat/cannot_differ");
        open("");
        page.locator("a[href='#/probe/" + baseline + "']").click();
        assertThat(window("Does the answer hold")).containsText("not run Repeat the request: " + reason.asText());
    }

    @Test
    void aFitFollowsItsTermsAndIsSavedWithThem() {
        String id = bench(Map.of("model", "fewest-replies"));
        JsonNode fit = site.get("runs/" + id + "/recalibration?alpha=0.25&risk=0.05");
        open("benchmark/" + id);
        page.locator("main").getByText("Recalibrate").click();
        assertThat(fact("Sets promise")).containsText("90.0%");

        expectFailedRequests();
        page.getByLabel("Risk").fill("1");
        button("Fit again").click();
        assertThat(page.locator("[role=alert]")).containsText("“Risk: errors when it answers” must be between 0 and 1");
        page.getByLabel("Risk").press("ControlOrMeta+a");
        page.keyboard().type("0.05");
        page.getByLabel("Alpha").fill("0.25");
        button("Fit again").click();
        assertThat(page.locator(".lede")).hasText(fit.path("verdict").asText());
        assertThat(fact("Abstains below")).containsText("No threshold");
        assertThat(window("Before")).containsText(threePlaces(fit.at("/before/brier")));
        assertThat(window("After")).containsText(threePlaces(fit.at("/after/brier")));
        assertThat(page.locator("tr:has-text('Set holds a key') td").last())
                .containsText(rate(fit.at("/after/prediction_sets/coverage")));
        assertFitsAPhone();

        field("Name").fill("refitted");
        button("Save the fit").click();
        assertThat(page.locator("[role=status]")).containsText("Saved as refitted");
        JsonNode run = site.get("runs/" + bench(Map.of("model", "refitted")));
        Assertions.assertThat(run.at("/prediction_sets/promised").asDouble()).isEqualTo(0.75);
    }

    @Test
    void theFitOnScreenIsSavedThoughItsRunHasGrown() {
        String id = site.start(Map.of("kind", "benchmark", "model", "instinct", "limit", 60, "max_calls", 90));
        site.finish(id);
        JsonNode shown = site.get("runs/" + id + "/recalibration");
        open("recalibrate/" + id);
        assertThat(page.locator(".lede")).hasText(shown.path("verdict").asText());
        site.post("runs/" + id + "/resume", Map.of("max_calls", 1000));
        site.finish(id);

        String saved = page.waitForResponse(
                        "**/recalibration", () -> button("Save the fit").click())
                .text();
        Assertions.assertThat(saved).contains(shown.path("fit").toString());
    }

    @Test
    void theFlagAndSetsOfAFitAreMarkedAsOurs() {
        // A threshold needs 50 answers, which is a third of the run.
        String fitted =
                site.start(Map.of("kind", "benchmark", "model", "one-ply", "set", "selfplay-mate1", "limit", 180));
        site.finish(fitted);
        site.post("runs/" + fitted + "/recalibration", Map.of("save", "marked", "risk", 0.9));
        String ofTheFit = bench(Map.of("model", "marked"));
        open("recalibrate");
        assertThat(page.locator("a[href$='" + fitted + "']")).isVisible();
        assertThat(page.locator("a[href$='" + ofTheFit + "']")).hasCount(0);
        open("benchmark/" + ofTheFit);
        assertThat(fact("Whose rule")).hasText("The laboratory's fitted threshold");
        assertThat(fact("Whose sets")).hasText("The laboratory's, from a fit");
        assertThat(page.locator(".run-bar")).not().containsText("Recalibrate");
        page.getByText("Browse the positions").click();
        assertThat(fact("Our prediction set")).isVisible();
        assertThat(fact("Abstained")).containsText("by our fitted threshold");
    }

    private String bench(Map<String, ?> settings) {
        Map<String, Object> request = new HashMap<>(settings);
        request.putAll(Map.of("kind", "benchmark", "limit", 60));
        return site.finish(site.start(request)).path("id").asText();
    }

    private static String rate(JsonNode rate) {
        return percent(rate.path("value")) + " " + percent(rate.path("low")) + " to " + percent(rate.path("high"))
                + ", n = " + rate.path("n");
    }

    private static String threePlaces(JsonNode number) {
        return String.format(Locale.ROOT, "%.3f", number.asDouble());
    }
}
