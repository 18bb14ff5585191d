package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import oneply.models.testing.Behaviour;
import org.junit.jupiter.api.Test;

class RatingTest extends BrowserTest {
    @Test
    void anExperimentDrawsAnUnboundedSideAndOpensItsGames() {
        open("ratings");
        field("Player to rate").selectOption("random");
        field("Opponent").selectOption("stockfish-lite");
        field("Nodes").fill("200");
        field("Most games").fill("16");
        button("Start the experiment").click();
        JsonNode run = site.finish(openedRun("ratings"));

        assertThat(page.locator(".lede")).hasText(run.path("headline").asText());
        assertThat(fact("Losses")).hasText("16");
        assertThat(fact("Elo difference")).containsText("– unbounded to");
        assertThat(page.locator(".plot .unbounded").last()).isVisible();
        assertThat(field("Games").locator("tbody tr")).hasCount(16);

        page.getByText("Pair 3 as black").click();
        assertThat(page.locator(".result")).hasText("1–0. White wins by checkmate");
        assertThat(page.locator(".seat").last()).containsText("random");
    }

    @Test
    void anExperimentStopsAndResumes() {
        CountDownLatch stopped = new CountDownLatch(1);
        site.model().always((exchange, reply) -> {
            stopped.await();
            Behaviour.ANSWER.respond(exchange, reply);
        });
        String id = site.start(
                Map.of("kind", "rating", "model", Site.MODEL, "reference", "stockfish-lite:nodes=200", "max_games", 2));
        open("ratings/" + id);
        page.waitForResponse("**/stop", () -> button("Stop").click());
        stopped.countDown();
        assertThat(window("Rating of").locator("header .tag")).hasText("stopped");
        button("Resume").click();
        assertThat(window("Rating of").locator("header .tag")).hasText("finished");
        assertThat(fact("Exclusions")).hasText("0");
        assertThat(fact("Score over the pairs")).containsText("n = 1");
    }
}
