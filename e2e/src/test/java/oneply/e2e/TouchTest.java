package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;

/** A phone of 390 px, used by finger. */
@DisabledIfEnvironmentVariable(named = "ONEPLY_TEST_FIREFOX", matches = ".+", disabledReason = "touch needs Chromium")
class TouchTest extends BrowserTest {
    @Override
    Page newPage(InstalledBrowser browser) {
        return browser.newPhonePage();
    }

    @Test
    void neitherASwipeNorATapLeavesTheBoardOnAnOldPosition() {
        String id = site.start(Map.of("kind", "game", "white", Site.MODEL, "black", "random", "paused", true));
        open("watch/" + id);
        Assertions.assertThat(page.locator(".taskbar .button").first().boundingBox().height)
                .isGreaterThanOrEqualTo(44);
        step(1);
        Locator bars = page.locator(".bars");
        swipeUp(bars);
        assertThat(page.locator(".bar.lit")).hasCount(0);

        Locator bar = page.locator(".bar").last();
        bar.tap();
        assertThat(page.locator(".arrow.lit")).hasAttribute("data-uci", bar.getAttribute("data-uci"));
        bar.tap();
        assertThat(page.locator(".arrow.lit")).hasCount(0);

        // The next ply arrives untouched, so no loss of focus puts the bar out.
        bar.tap();
        site.post("runs/" + id + "/pace", Map.of("action", "step"));
        assertThat(page.locator(".sheet button")).hasCount(2);
        assertThat(board()).hasAttribute("data-fen", fen(id, 2));
        assertThat(page.locator(".bar.lit")).hasCount(0);
        assertInView(page.locator(".bar.chosen"), bars);

        page.locator(".sheet button").first().tap();
        assertThat(board()).hasAttribute("data-fen", fen(id, 1));
        assertWhollyOnScreen(board());
        site.post("runs/" + id + "/stop", Map.of());
    }

    @Test
    void aMateByTapsIsDrawnAfterABarWasTapped() {
        String id = site.start(
                Map.of("kind", "game", "white", "human", "black", "one-ply", "fen", "7k/p7/6K1/8/8/8/8/1R6 b - - 0 1"));
        open("watch/" + id);
        assertThat(page.locator("header [role=status]")).hasText("your move");
        page.locator(".bar").first().tap();
        new BoardHands(page, true).tap("b1", "b8");
        assertThat(page.locator(".result")).containsText("checkmate");
        assertThat(board()).hasAttribute("data-fen", fen(id, 2));
    }

    @Test
    void theResultOfATapComesIntoView() {
        expectFailedRequests();
        String name = "a-set-whose-name-is_" + "w".repeat(40);
        open("sets");
        upload(name + ".fen");
        assertThat(page.locator(".done")).containsText("Imported 1 position");
        assertWhollyOnScreen(page.locator(".done"));
        assertFits();

        open("benchmark");
        assertThat(page.getByText(name.replace('_', '-'))).isVisible();
        assertFits();
        field("Positions").fill("60");
        button("Preview prompt and cost").tap();
        assertWhollyOnScreen(fact("Calls"));
        button("Run the benchmark").tap();
        JsonNode run = site.finish(openedRun("benchmark"));
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        Locator verdict = field("Accuracy by group").locator("tbody .tag").first();
        BoundingBox box = verdict.boundingBox();
        Assertions.assertThat(box.x + box.width).isLessThan(PHONE);

        page.getByText("Browse the positions").tap();
        Locator rows = page.locator(".position-list a");
        rows.nth(30).tap();
        assertThat(rows.nth(30)).hasAttribute("aria-current", "true");
        assertWhollyOnScreen(board());
        for (int row = 31; row <= 38; row++) {
            button("Next position").tap();
            assertThat(rows.nth(row)).hasAttribute("aria-current", "true");
            assertThat(page.locator(".study small.push")).containsText(idOf(run, row));
        }
        assertInView(rows.nth(38), page.locator(".position-list"));
        page.getByText("Back to the results").tap();
        assertWhollyOnScreen(page.locator(".lede"));

        open("benchmark/" + run.path("id").asText() + "/positions?from=5000");
        assertThat(page.locator(".positions")).containsText("51 to 60 of 60");

        open("watch");
        page.getByText("More settings").tap();
        field("First position, as FEN").fill("no board");
        field("First position, as FEN").press("Enter");
        assertWhollyOnScreen(page.locator("[role=alert]"));
        site.delete("sets/" + name.replace('_', '-'));
    }

    private String idOf(JsonNode run, int row) {
        return site.get("runs/" + run.path("id").asText() + "/positions?limit=50")
                .at("/positions/" + row + "/id")
                .asText();
    }

    private void upload(String name) {
        byte[] mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n".getBytes(StandardCharsets.UTF_8);
        field("File").setInputFiles(new FilePayload(name, "text/plain", mate));
        button("Upload and label").tap();
    }

    private void step(int plies) {
        button("Step").tap();
        assertThat(page.locator(".sheet button")).hasCount(plies);
    }

    private String fen(String id, int ply) {
        return site.get("runs/" + id + "/games/0")
                .at("/moves/" + (ply - 1) + "/fen")
                .asText();
    }

    /** Real touch events, which scroll the list as a finger does. */
    private void swipeUp(Locator list) {
        list.scrollIntoViewIfNeeded();
        BoundingBox box = list.boundingBox();
        CDPSession input = page.context().newCDPSession(page);
        for (int stage = 0; stage <= 5; stage++) {
            String type = stage == 0 ? "touchStart" : stage == 5 ? "touchEnd" : "touchMove";
            String point = stage == 5 ? "" : "{x: 150, y: " + (int) (box.y + box.height - 20 - 25 * stage) + "}";
            input.send(
                    "Input.dispatchTouchEvent",
                    JsonParser.parseString("{type: " + type + ", touchPoints: [" + point + "]}")
                            .getAsJsonObject());
        }
        page.waitForFunction("document.querySelector('.bars').scrollTop > 0");
    }

    private static void assertWhollyOnScreen(Locator part) {
        assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }

    private void assertInView(Locator row, Locator list) {
        site.await(row + " to scroll into view", () -> {
            BoundingBox inner = row.boundingBox();
            BoundingBox outer = list.boundingBox();
            return inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
        });
    }
}
