package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class GameTest extends BrowserTest {
    /** Only the kings can move, and the fifty-move rule is twelve plies away. */
    private static final String SOON_DRAWN = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 88 70";

    @Test
    void aLiveGameStepsPlaysAndStops() {
        // The third call is held, so that the game cannot end before the stop.
        Semaphore calls = gate(2);
        site.model().always((exchange, reply) -> {
            calls.acquire();
            Behaviour.ANSWER.respond(exchange, reply);
        });
        open("watch");
        field("White").selectOption(Site.MODEL);
        page.getByLabel("Begin paused").check();
        button("Start the game").click();
        String id = openedRun("watch");
        assertThat(board()).isVisible();
        assertThat(plies()).hasCount(0);

        button("Step").click();
        assertThat(plies()).hasCount(1);
        assertPanelShows(moves(id).get(0));
        assertThat(fact("Abstained")).hasText("Yes, by its own flag (still counts)");
        assertThat(fact("Offered / legal")).hasText("20 / 20");

        page.reload();
        assertThat(plies()).hasCount(1);
        // Play is pressed while the change of speed is still on its way.
        List<Route> held = new ArrayList<>();
        page.route("**/pace", route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        field("Speed").selectOption("300");
        page.waitForCondition(() -> !held.isEmpty());
        button("Play").click();
        held.get(0).resume();
        assertThat(plies().nth(2)).isVisible();
        page.waitForResponse("**/stop", button("Stop")::click);
        calls.release();
        assertThat(button("Resume")).isVisible();
        assertThat(plies()).hasCount(moves(id).size());
    }

    @Test
    void aReviewWalksByKeysAndDownloadsItsPgn() throws IOException {
        String id = shortGame();
        JsonNode moves = moves(id);
        open("games");
        page.locator("a[href*='" + id + "']").click();
        assertPanelShows(moves.get(0));
        page.keyboard().press("ArrowRight");
        page.keyboard().press("ArrowRight");
        assertPanelShows(moves.get(2));
        assertThat(page).hasURL(Pattern.compile(id + "/0/3$"));
        page.reload();
        assertPanelShows(moves.get(2));
        page.keyboard().press("End");
        assertThat(board())
                .hasAttribute(
                        "data-fen", moves.get(moves.size() - 1).path("fen").asText());

        var download =
                page.waitForDownload(() -> page.getByLabel("Download PGN").click());
        Assertions.assertThat(Files.readString(download.path())).contains("[White \"" + Site.MODEL);
    }

    @Test
    void arrowsJoinTheirSquaresFromEitherSideAndLightUp() {
        String id = shortGame();
        open("games/" + id + "/0/1");
        assertThat(page.locator(".arrow")).hasCount(20);
        assertArrowsJoinTheirSquares(true);
        button("Flip").click();
        assertThat(page.locator(".seat").last()).containsText("one-ply");
        assertArrowsJoinTheirSquares(false);

        page.locator(".bar[data-uci=g1f3]").hover();
        assertThat(page.locator(".arrow.lit")).hasAttribute("data-uci", "g1f3");
        assertThat(page.locator(".label.lit")).hasAttribute("data-uci", "g1f3");
    }

    @Test
    void aGameFromTheCommandLineShowsLiveAndSurvivesALostConnection() {
        expectFailedRequests();
        Semaphore calls = gate(2);
        site.model().always((exchange, reply) -> {
            calls.acquire();
            Behaviour.ANSWER.respond(exchange, reply);
        });
        open("watch");
        Process game =
                site.command("play", "--white", Site.MODEL, "--black", "checks", "--fen", SOON_DRAWN, "--seed", "1");
        page.getByText(Site.MODEL + " against checks (baseline)").click();
        String id = openedRun("watch");
        assertThat(plies()).hasCount(4);

        site.kill();
        try {
            assertThat(page.getByText("reconnecting")).isVisible();
            calls.release(2);
        } finally {
            site.serve();
        }
        assertThat(plies().nth(7)).isVisible();
        assertThat(page.getByText("reconnecting")).isHidden();
        calls.release(1000);
        game.onExit().join();
        assertThat(plies())
                .hasText(moves(id)
                        .valueStream()
                        .map(move -> move.path("san").asText())
                        .toArray(String[]::new));
        assertThat(page.locator(".result")).isVisible();
    }

    @Test
    void aRefusedStartNamesItsCauseAndKeepsTheForm() {
        expectFailedRequests();
        open("watch");
        page.getByText("More settings").click();
        field("First position, as FEN").fill("<b>no board</b>");
        button("Start the game").click();
        assertThat(page.locator("[role=alert]")).containsText("FEN");
        field("Black").selectOption("random");
        assertThat(page.locator("[role=alert]")).containsText("FEN");
        assertThat(field("First position, as FEN")).hasValue("<b>no board</b>");
    }

    private String shortGame() {
        String id = site.start(Map.of("kind", "game", "white", Site.MODEL, "black", "one-ply", "max_calls", 8));
        site.finish(id);
        return id;
    }

    private JsonNode moves(String id) {
        return site.get("runs/" + id + "/games/0").path("moves");
    }

    private Locator plies() {
        return page.locator(".sheet button");
    }

    private void assertPanelShows(JsonNode move) {
        JsonNode judgment = move.path("judgment");
        String uci = move.path("uci").asText();
        String confidence = String.format(
                Locale.ROOT, "%.1f%%", 100 * judgment.path("confidence").asDouble());
        assertThat(board()).hasAttribute("data-fen", move.path("fen").asText());
        assertThat(page.locator(".bar")).hasCount(judgment.path("options").size());
        assertThat(page.locator(".arrow")).hasCount(judgment.path("options").size());
        assertThat(page.locator(".arrow.chosen")).hasAttribute("data-uci", uci);
        assertThat(page.locator(".last").last()).hasAttribute("data-square", uci.substring(2, 4));
        assertThat(page.locator(".bar.chosen")).containsText(confidence);
        Assertions.assertThat(page.locator(".bar.chosen rect").boundingBox().width
                        / page.locator(".bar.chosen .meter").boundingBox().width)
                .isCloseTo(judgment.path("confidence").asDouble(), Assertions.within(0.01));
        assertThat(fact("Confidence")).hasText(confidence);
        assertThat(fact("Prediction set")).containsText(move.path("san").asText());
        Assertions.assertThat(page.locator("pre").textContent())
                .startsWith(judgment.path("state").asText());
    }

    /** Measures on the screen where each outline has its tip, and its point farthest from the tip. */
    private void assertArrowsJoinTheirSquares(boolean whiteAtBottom) {
        BoundingBox box = board().boundingBox();
        List<?> drawn = (List<?>) page.locator(".arrow").evaluateAll("""
                arrows => arrows.map(arrow => {
                  const points = [...Array(60).keys()].map(i =>
                    DOMPoint.fromPoint(arrow.getPointAtLength(i * arrow.getTotalLength() / 60))
                      .matrixTransform(arrow.getScreenCTM()));
                  const far = p => Math.hypot(p.x - points[0].x, p.y - points[0].y);
                  const tail = points.reduce((a, b) => far(b) > far(a) ? b : a);
                  return [arrow.dataset.uci, tail.x, tail.y, points[0].x, points[0].y];
                })""");
        Assertions.assertThat(drawn).hasSize(20);
        for (Object each : drawn) {
            List<?> arrow = (List<?>) each;
            Assertions.assertThat(square(box, arrow.get(1), arrow.get(2), whiteAtBottom)
                            + square(box, arrow.get(3), arrow.get(4), whiteAtBottom))
                    .isEqualTo(arrow.get(0));
        }
    }

    private static String square(BoundingBox board, Object x, Object y, boolean whiteAtBottom) {
        int column = (int) (8 * (((Number) x).doubleValue() - board.x) / board.width);
        int row = (int) (8 * (((Number) y).doubleValue() - board.y) / board.height);
        return whiteAtBottom ? "" + (char) ('a' + column) + (8 - row) : "" + (char) ('h' - column) + (1 + row);
    }
}
