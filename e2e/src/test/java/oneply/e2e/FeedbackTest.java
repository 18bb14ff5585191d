package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** A screen says what is going on, in its own words, and leaves a way to go on. */
class FeedbackTest extends BrowserTest {
    private static final String MATE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    private static final Pattern GAP = Pattern.compile("1+");

    @Test
    void severalRunsStartOnceAndAModelThatIsNotReadySaysWhy() {
        int before = site.get("runs?brief=true").size();
        open("benchmark");
        field("Positions").fill("4");
        field("laya (not ready)").check();
        assertThat(page.locator("form .caution")).containsText("laya is not ready. It needs a download of");
        button("Run 2 benchmarks").click();
        assertThat(field("laya (not ready)")).isFocused();
        field("laya (not ready)").uncheck();

        field(Site.MODEL).check();
        button("Run 2 benchmarks").dblclick();
        assertThat(field("Started").locator("a")).hasCount(2);
        assertThat(button("Started")).isDisabled();
        field("Positions").press("Enter");
        field("random").check();
        button("Start the other 1").click();
        assertThat(field("Started").locator("a")).hasCount(3);
        Assertions.assertThat(site.get("runs?brief=true")).hasSize(before + 3);

        open("ratings");
        field("Player to rate").selectOption("jev");
        assertThat(page.locator("form .caution")).containsText("TYPESAFE_API_KEY");
        Page card =
                page.context().waitForPage(() -> page.getByText("Set up jev").click());
        assertThat(card.getByText("TYPESAFE_API_KEY").first()).isInViewport();
        card.close();
        assertThat(field("Player to rate")).hasValue("jev");
        page.waitForResponse("**/api/models", () -> page.evaluate("dispatchEvent(new Event('focus'))"));
    }

    @Test
    void aRetryAndAStopShowWhileTheyLastAndAComparisonFollowsItsRun() {
        String other = site.start(Map.of("kind", "benchmark", "model", "solver", "limit", 12));
        site.finish(other);
        Semaphore answers = gate(0);
        int first = site.model().calls();
        site.model().behaving(call -> (exchange, reply) -> {
            if (site.model().calls() == first + 1) {
                Behaviour.status(503, "{\"detail\": \"warming up\"}").respond(exchange, reply);
            } else {
                answers.acquire();
                Behaviour.ANSWER.respond(exchange, reply);
            }
        });
        String id = site.start(Map.of(
                "kind", "benchmark", "model", Site.MODEL, "limit", 12, "questions", "combined", "concurrency", 1));
        open("benchmark/" + id);
        Locator cautions = page.locator(".caution").last();
        assertThat(cautions).containsText(Pattern.compile("failed once, and is being tried again.*warming up"));
        site.await("the second attempt", answers::hasQueuedThreads);
        page.waitForResponse("**/stop", button("Stop")::click);
        assertThat(cautions).containsText("It waits for those in flight");
        assertThat(button("Stopping…")).isDisabled();
        answers.release();
        site.finish(id);
        answers.release(6);
        button("Resume").click();
        assertThat(button("Stop")).isEnabled();
        assertThat(page.getByText("tried again")).hasCount(0);

        site.await("some answers", answers::hasQueuedThreads);
        open("compare/" + id + "," + other);
        assertThat(page.locator(".caution")).containsText("A run is still going");
        answers.release(1000);
        site.finish(id);
        JsonNode comparison = site.get("comparison?runs=" + id + "," + other);
        assertThat(page.locator(".verdicts")).hasText(comparison.path("verdict").asText());
        assertThat(page.getByText("A run is still going")).hasCount(0);
    }

    @Test
    void anUploadTellsOfEveryRowAndOfNothingStale() {
        expectFailedRequests();
        open("sets");
        upload("задачи.csv", "id,fen\nfirst," + MATE + "\nagain," + MATE + "\n");
        assertThat(page.locator(".done")).containsText("Imported 1 position as upload.");
        assertThat(fact("Repeats of an earlier position")).hasText("1");

        field("Name").fill("upload");
        button("Upload and label").click();
        assertThat(page.locator("[role=alert]"))
                .hasText("Set upload already exists. Choose another name, or remove that set first.");
        assertThat(page.locator(".done")).hasCount(0);

        field("Name").fill("");
        upload("_mine.epd", MATE.replace(" 0 1", " bm Ra2; dm 1; id \"odd\";\n"));
        assertThat(page.locator(".done")).containsText("as mine.");
        assertThat(page.locator("form .caution")).containsText("Line 1 (odd) disagrees");
        site.delete("sets/upload");
        site.delete("sets/mine");

        field("Horizon").fill("5");
        upload("endless.fen", endlessPositions());
        assertThat(page.locator("form .job")).containsText("Import");
        // A server that was started again knows no job.
        page.route(
                "**/api/jobs/*",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(404).setBody("{}")));
        assertThat(page.locator("form [role=alert]")).containsText("restarted");
        assertThat(button("Upload and label")).isEnabled();
        page.unrouteAll();
        open("about");
        assertThat(window("Credits")).isVisible();
        open("sets");
        button("Cancel").click();
        assertThat(page.locator("form [role=status]")).containsText("cancelled");
        assertThat(button("Upload and label")).isEnabled();

        open("benchmark/gone");
        assertThat(page.locator("[role=alert]")).hasText("There is no run gone. It may have been deleted.");
    }

    @Test
    void aResumedGameKeepsItsPaceAndAPersonsGameItsHands() {
        String watched = site.start(
                Map.of("kind", "game", "white", "one-ply", "black", "random", "paused", true, "delay_ms", 2000));
        open("watch/" + watched);
        button("Step").click();
        assertThat(plies()).hasCount(1);
        stopAndResume();
        assertThat(button("Play")).isVisible();
        assertThat(field("Speed")).hasValue("2000");
        site.post("runs/" + watched + "/stop", Map.of());

        String id = site.start(Map.of(
                "kind", "game", "white", "human", "black", "one-ply", "fen", "4k3/p7/8/8/8/8/7P/4K2R w K - 0 1"));
        open("watch/" + id);
        assertThat(page).hasURL(Pattern.compile("#/play/model/" + id));
        assertYourMove();
        BoardHands hands = new BoardHands(page, true);
        hands.click("e1");
        assertThat(page.locator(".selected")).hasCount(1);
        hands.click("e1");
        assertThat(page.locator(".selected")).hasCount(0);
        hands.click("e1", "h1");
        assertThat(plies()).hasCount(2);
        assertThat(plies().first()).hasText("O-O");
        page.keyboard().press("ArrowLeft");
        assertThat(page).hasURL(Pattern.compile(id + "/1$"));

        stopAndResume();
        page.getByLabel("Last move").click();
        assertThat(page).hasURL(Pattern.compile(id + "/2$"));
        assertYourMove();
        assertThat(page.locator(".result")).hasCount(0);
        hands.click("h2", "h3");
        assertThat(plies().nth(3)).hasAttribute("aria-current", "step");
        site.post("runs/" + id + "/stop", Map.of());
    }

    /** The start with any of its pawns missing: over an hour's search for mates in five, which only a cancel ends. */
    private static String endlessPositions() {
        StringBuilder lines = new StringBuilder();
        for (int white = 0; white < 256; white++) {
            for (int black = 0; black < 256; black++) {
                lines.append(
                        "rnbqkbnr/" + pawns("p", black) + "/8/8/8/8/" + pawns("P", white) + "/RNBQKBNR w - - 0 1\n");
            }
        }
        return lines.toString();
    }

    private static String pawns(String pawn, int missingFiles) {
        String rank = Integer.toBinaryString(256 + missingFiles).substring(1).replace("0", pawn);
        return GAP.matcher(rank).replaceAll(gap -> String.valueOf(gap.group().length()));
    }

    private void stopAndResume() {
        button("Stop").click();
        button("Resume").click();
        assertThat(button("Stop")).isEnabled();
    }

    private void assertYourMove() {
        assertThat(page.locator("header [role=status]")).hasText("your move");
    }

    private void upload(String name, String content) {
        field("File").setInputFiles(new FilePayload(name, "text/plain", content.getBytes(StandardCharsets.UTF_8)));
        button("Upload and label").click();
    }

    private Locator plies() {
        return page.locator(".sheet button");
    }
}
