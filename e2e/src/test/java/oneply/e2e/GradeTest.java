package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradeTest extends BrowserTest {
    /** `captures` must take a pawn with its queen, and Black takes back. */
    static final Map<String, ?> HUNG_QUEEN = Map.of(
            "kind",
            "game",
            "white",
            "captures",
            "black",
            "captures",
            "seed",
            1,
            "max_calls",
            4,
            "fen",
            "4k3/pp6/2p5/3p4/8/8/8/3QK3 w - - 0 60");

    @ParameterizedTest
    @ValueSource(ints = {DESKTOP, PHONE})
    void aGameIsGradedInItsReviewAndNotWhereItIsWatched(int width) {
        page.setViewportSize(width, 800);
        String id = site.start(HUNG_QUEEN);
        site.finish(id);
        open("games/" + id + "/0/1");
        assertThat(page.locator(".bar").first()).containsText("Qxd5");
        assertThat(page.locator(".loss, .win-graph")).hasCount(0);

        button("Grade this game").click();
        assertThat(page.locator(".move-verdict")).containsText("60. Qxd5 blunder");
        JsonNode review = site.get("runs/" + id + "/games/0").path("review");
        JsonNode first = review.at("/moves/0");
        assertThat(page.locator(".bar.chosen .loss")).hasText("?? −" + points(first.path("loss")));
        assertThat(page.locator(".arrow.key"))
                .hasAttribute("data-uci", first.path("best").asText());
        assertThat(page.locator(".sheet button").first()).hasText("Qxd5??");
        assertThat(page.locator(".win-graph"))
                .containsText(review.path("scorer").asText());
        assertThat(button("Grade this game")).isHidden();
        assertFits();

        Locator graph = page.locator(".win-graph .surface");
        graph.click(new Locator.ClickOptions().setPosition(graph.boundingBox().width / 2, 20));
        assertThat(page).hasURL(Pattern.compile("/0/2$"));
        assertThat(page.locator(".win-graph .win"))
                .hasText(Math.round(review.at("/moves/1/white_win").asDouble()) + "%");
        page.getByTitle("Go to white's next blunder").click();
        assertThat(page.locator(".move-verdict")).containsText("blunder");
        Assertions.assertThat(page.waitForDownload(page.getByLabel("Download PGN")::click)
                        .path())
                .content()
                .contains("Qxd5 $4 {[%eval ");

        open("watch/" + id + "/1");
        assertThat(button("Delete")).isVisible();
        assertThat(page.locator(".bar").first()).containsText("Qxd5");
        assertThat(page.locator(".loss, .win-graph, .glyph")).hasCount(0);
        page.locator("a.button:text-is('Review')").click();
        assertThat(page.locator(".win-graph")).isVisible();
    }

    @ParameterizedTest
    @ValueSource(ints = {DESKTOP, PHONE})
    void aModelIsGradedBrowsedAndCompared(int width) {
        page.setViewportSize(width, 800);
        open("grade");
        field("instinct").uncheck();
        page.getByLabel(Site.MODEL).check();
        field("Positions").fill("20");
        button("Preview prompt and cost").click();
        assertThat(fact("Calls")).hasText("20");
        assertFits();

        button("Grade the moves").click();
        String id = openedRun("grade");
        JsonNode run = site.finish(id);
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        assertThat(window("Move quality of").locator(".shares .estimate b")).hasText(new String[] {
            points(run.at("/quality/win_loss")),
            points(run.at("/rivals/random/win_loss")),
            points(run.at("/rivals/captures/win_loss")),
            points(run.at("/rivals/instinct/win_loss")),
            points(run.at("/rivals/depth-1/win_loss"))
        });
        assertThat(window("Move quality of")).containsText(run.path("graded_by").asText());
        assertThat(window("Does it know")).containsText(percent(run.at("/warning/auroc/value")));
        assertFits();

        JsonNode second = run.at("/confident_blunders/1");
        page.locator(".blunders a").nth(1).click();
        assertThat(page.locator(".graded-position .board"))
                .hasAttribute("data-fen", second.path("fen").asText());
        assertThat(page.locator(".bar.chosen .loss")).containsText(points(second.path("win_loss")));
        assertThat(page.locator(".arrow.key"))
                .hasAttribute("data-uci", second.at("/best/uci").asText());
        field("Outcome").selectOption("");
        field("First").selectOption("loss");
        button("Next position").click();
        page.reload();
        assertThat(page.locator(".pager")).containsText("2 of 20");
        assertThat(board())
                .hasAttribute(
                        "data-fen",
                        site.get("runs/" + id + "/graded?order=loss")
                                .at("/positions/1/fen")
                                .asText());
        assertFits();

        String rival = site.start(Map.of("kind", "grade", "model", "instinct", "limit", 20));
        site.finish(rival);
        open("compare?with=" + id);
        page.getByLabel(rival).check();
        button("Compare 2 runs").click();
        assertThat(page.locator(".lede"))
                .hasText(site.get("comparison?runs=" + id + "," + rival)
                        .path("verdict")
                        .asText());
        assertThat(field("Difference in loss")).containsText(points(run.at("/quality/win_loss")));
        assertThat(page.locator(".leanings")).containsText("← " + Site.MODEL + " is better");
        assertFits();
    }

    @Test
    void aRunShowsItsFiguresAsTheyCome() {
        Semaphore calls = gate(0);
        int before = site.model().calls();
        site.model().behaving(call -> (exchange, reply) -> {
            if (site.model().calls() - before > 3) {
                calls.acquire();
            }
            Behaviour.ANSWER.respond(exchange, reply);
        });
        open("grade/" + site.start(Map.of("kind", "grade", "model", Site.MODEL, "limit", 6, "concurrency", 1)));
        assertThat(page.locator(".progress")).containsText("3 of 6 positions");
        assertThat(page.locator(".lede")).containsText(Pattern.compile("partial.*over 3 moves"));
        calls.release(1000);
        assertThat(page.locator(".lede")).containsText("over 6 moves");
    }

    @Test
    void aRunOfAnotherProcessSaysWhatItWaitsFor() {
        String id = site.start(Map.of("kind", "grade", "model", "random", "limit", 2));
        ObjectNode waiting = site.finish(id).deepCopy();
        waiting.put("status", "running")
                .put("calls", 0)
                .withObjectProperty("progress")
                .put("done", 0);
        page.route("**/api/runs/" + id, route -> route.fulfill(new Route.FulfillOptions().setBody(waiting.toString())));

        open("grade/" + id);

        assertThat(window("Move quality of")).containsText("0 of 2 positionsThe engine scores the positions");
    }

    static String points(JsonNode loss) {
        return String.format(Locale.ROOT, "%.1f", loss.asDouble());
    }
}
