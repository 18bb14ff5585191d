package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import oneply.lab.prompt.Questions;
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
        page.getByText("More settings").click();
        field("Seed").fill("1");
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
    void helpFromTheHarnessIsSaidWhereverTheRatingIs() {
        String url = site.model().url();
        site.run("models", "add", "cramped", "--preset", "vegaml-serve", "--url", url, "--window", "900");
        String id = site.start(
                Map.of("kind", "rating", "model", "cramped", "reference", "stockfish-lite:nodes=200", "max_games", 2));
        String help = "At " + site.finish(id).path("narrowed_moves") + " moves a model's window had no room";
        for (String address : List.of("ratings", "results", "ratings/" + id)) {
            open("about");
            assertThat(window("What is not claimed")).isVisible();
            open(address);
            assertThat(page.locator("main")).containsText(help);
        }
        page.getByText("Pair 1 as white").click();
        assertThat(window("Decision")).containsText("help from the harness");
    }

    @Test
    void anExperimentStopsAndResumes() {
        Semaphore calls = gate(0);
        site.model().always((exchange, reply) -> {
            calls.acquire();
            Behaviour.ANSWER.respond(exchange, reply);
        });
        String id = site.start(
                Map.of("kind", "rating", "model", Site.MODEL, "reference", "stockfish-lite:nodes=200", "max_games", 2));
        open("ratings/" + id);
        page.waitForResponse("**/stop", () -> button("Stop").click());
        calls.release(1_000_000);
        assertThat(window("Rating of").locator("header .tag")).hasText("stopped");
        assertThat(fact("Exclusions")).hasText("0");
        assertThat(page.locator("main")).not().containsText("biased");
        button("Resume").click();
        assertThat(window("Rating of").locator("header .tag")).hasText("finished");
        assertThat(fact("Exclusions")).hasText("0");
        assertThat(fact("Score over the pairs")).containsText("n = 1");
        page.setViewportSize(PHONE, 800);
        Locator use = field("Games").getByText("counted").first();
        field("Games").scrollIntoViewIfNeeded();
        assertThat(use).isInViewport();
    }

    @Test
    void anExhaustiveRatingIsCalledExact() throws IOException {
        Path book = Files.writeString(site.home().resolve("book.epd"), "6k1/8/6K1/8/8/8/8/R7 w - -\n");
        site.run(
                "rate",
                "--model",
                "stockfish:nodes=300",
                "--reference",
                "stockfish:nodes=400",
                "--book",
                book.toString());

        open("ratings/" + site.get("runs/last").path("id").asText());
        assertThat(fact("Elo difference")).containsText("exact for these openings");
        assertThat(page.locator("main")).not().containsText("95%");

        open("results");
        assertThat(page.locator(".matchup:has-text('exact for these openings')"))
                .not()
                .containsText("95%");
    }

    @Test
    void theExactTextHoldsTheMateQuestionsThatWereAsked() {
        String id = site.start(Map.of(
                "kind",
                "game",
                "white",
                "one-ply",
                "black",
                "random",
                "fen",
                "6k1/8/6K1/8/8/8/8/R7 w - - 0 1",
                "mate_questions",
                true));
        site.finish(id);

        open("games/" + id + "/0/1");
        assertThat(window("Decision").locator("pre")).containsText(Questions.MATE1.instructions());
    }
}
