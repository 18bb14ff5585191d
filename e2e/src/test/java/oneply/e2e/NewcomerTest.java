package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class NewcomerTest extends BrowserTest {
    @Test
    void oneClickStartsAGameAndAnotherABenchmark() {
        open("");
        page.getByText("Watch a game").click();
        assertThat(page.locator(".bar.chosen")).isVisible();
        assertThat(page.locator(".seat .tag")).hasText("baseline");
        assertThat(fact("The reply")).containsText("legal");
        assertThat(page.locator(".bar.chosen")).isVisible();

        page.goBack();
        page.getByText("Run a benchmark").click();
        String verdict = site.finish(openedRun("benchmark")).path("verdict").asText();
        assertThat(window("Benchmark of one-ply \\(baseline\\)")).containsText(verdict);
    }

    @Test
    void everyScreenFitsAPhone() {
        String game = site.start(Map.of("kind", "game", "white", Site.MODEL, "black", "one-ply", "max_calls", 4));
        String bench = site.start(Map.of("kind", "benchmark", "model", Site.MODEL, "limit", 24));
        String rating = site.start(
                Map.of("kind", "rating", "model", "one-ply", "reference", "stockfish-lite:nodes=200", "max_games", 2));
        List.of(game, bench, rating).forEach(site::finish);
        page.setViewportSize(390, 800);
        Map<String, String> landmarks = Map.ofEntries(
                Map.entry("", ".runs"),
                Map.entry("watch", "form"),
                Map.entry("games/" + game + "/0/1", ".bar"),
                Map.entry("benchmark", "form"),
                Map.entry("benchmark/" + bench, ".whisker"),
                Map.entry("benchmark/" + bench + "/positions", ".bar"),
                Map.entry("ratings", "form"),
                Map.entry("ratings/" + rating, "table"),
                Map.entry("models", ".card"),
                Map.entry("sets", ".card"),
                Map.entry("about", ".prose"));
        landmarks.forEach((address, landmark) -> {
            page.navigate("about:blank");
            open(address);
            assertThat(page.locator(landmark).first()).isVisible();
            assertFits();
        });
        open("quiz");
        assertThat(page.locator(".tab")).hasCount(10);
        Assertions.assertThat(page.locator(".tab")
                        .evaluateAll("tabs => new Set(tabs.map(tab => tab.offsetHeight + ' ' + tab.offsetLeft)).size"))
                .as("two even rows of tabs")
                .isEqualTo(5);
    }

    @Test
    void aWrongAddressSaysSo() {
        expectFailedRequests();
        open("nowhere");
        assertThat(window("Not found")).isVisible();
        open("benchmark/no-such-run");
        assertThat(page.locator("[role=alert]")).containsText("no-such-run");
    }

    @Test
    void aboutCreditsThePieces() {
        open("about");
        assertThat(window("Credits")).containsText("Cburnett");
        String licences = page.getByText("Licence texts").getAttribute("href");
        Assertions.assertThat(page.request().get(site.url() + licences).text()).contains("preact", "cm-chessboard");
    }
}
