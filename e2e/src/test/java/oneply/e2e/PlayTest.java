package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import oneply.engines.stockfish.Release;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PlayTest extends BrowserTest {
    private static final String STRONGEST = "stockfish-lite";

    @Test
    void aGameGoesOnWithoutTheServerAndSurvivesAReload() throws IOException {
        page.clock().install();
        List<String> requests = new ArrayList<>();
        page.context().onRequest(request -> requests.add(request.url()));
        open("play");
        assertThat(board()).isVisible();
        // One is the page's and one the worker's, so a later request of the worker would show too.
        Assertions.assertThat(requests)
                .filteredOn(url -> url.endsWith("stockfish-19-lite-single.wasm"))
                .hasSize(2);
        requests.clear();

        start("white", STRONGEST, "");
        BoardHands hands = new BoardHands(page, true);
        hands.click("g1");
        assertThat(page.locator(".hint")).hasCount(2);
        hands.click("g3", "e2", "e4");
        assertThat(status()).containsText("Your move, after 1…");
        hands.drag("g1", "f3");
        assertThat(status()).containsText("Your move, after 2…");
        button("Take back").click();
        assertThat(plies()).hasCount(2);
        button("Flip").click();
        new BoardHands(page, false).drag("b1", "c3");
        assertThat(status()).containsText("Your move, after 2…");
        button("Resign").click();
        assertThat(status()).hasText("0–1. Black wins: White resigned");
        List<String> sans = plies().allTextContents();
        Assertions.assertThat(pgn())
                .contains("[White \"Human\"]", "[Black \"Stockfish 19 Lite, no handicap\"]", "[Result \"0-1\"]")
                .contains("1. e4 " + sans.get(1) + " 2. Nc3 " + sans.get(3) + " {White resigns.} 0-1");
        // Any polling would fall due now.
        page.clock().fastForward("30:00");
        button("Take back").click();
        assertThat(status()).containsText("Your move");
        Assertions.assertThat(requests).isEmpty();

        page.reload();
        assertThat(plies()).hasText(sans.toArray(String[]::new));
        assertThat(field("Strength")).hasValue(STRONGEST);
        page.onceDialog(Dialog::accept);
        start("black", "stockfish-lite:elo=1320", "");
        assertThat(status()).containsText("Your move, after 1. ");
        assertThat(button("Take back")).isDisabled();
    }

    @Test
    void aPositionIsCheckedByTheRulesAndPlayedOutByKeyboard() throws IOException {
        open("play");
        start("black", STRONGEST, "8/8/8/8/8/8/8/K7 b - - 0 1");
        assertThat(page.locator("[role=alert]")).containsText("king");

        start("black", "stockfish-lite:elo=1320,random=1", "k7/8/8/8/8/8/4p1PP/6NK b - - 0 1");
        page.locator(".surface").focus();
        press("Enter", "ArrowUp", "Enter");
        assertThat(page.locator(".promotion-choice")).hasCount(4);
        press("ArrowDown", "Enter");
        assertThat(plies()).hasCount(2);
        assertThat(plies().first()).hasText("e1=N");
        assertThat(page.locator(".surface")).isFocused();
        Assertions.assertThat(pgn()).contains("[FEN \"k7/8/8/8/8/8/4p1PP/6NK b - - 0 1\"]", "1... e1=N 2. ");

        page.onceDialog(Dialog::accept);
        start("black", STRONGEST, "QQQQQQQQ/QQ6/8/8/8/8/6pp/K5bk w - - 0 1");
        assertThat(page.locator("[role=alert]")).containsText("Stockfish will not play this position");
        start("black", STRONGEST, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        assertThat(status()).hasText("1–0. White wins by checkmate");
        assertThat(button("Resign")).isDisabled();
    }

    @Test
    void thePageNamesItsBuildAndGivesBeginnersNoRating() {
        open("play");
        assertThat(field("Strength").locator("option").first()).hasText("Level 1: 100% random moves");
        assertThat(window("Your opponent")).containsText("Lite build");
        assertThat(page.getByText("source of this build")).hasAttribute("href", Release.PINNED.sourceCode());
        String licence = site.url() + page.getByText("licence (GPL-3.0)").getAttribute("href");
        Assertions.assertThat(page.request().get(licence).text()).contains("GNU GENERAL PUBLIC LICENSE");
    }

    @Test
    void aDamagedSaveIsKeptUntilANewGameAndAnotherTabIsNotOverwritten() {
        String game =
                "{\"version\": 1, \"fen\": \"k7/8/8/8/8/8/8/KQ6 w - - 0 1\", \"moves\": [\"b1b2\"], \"side\": \"white\","
                        + " \"strength\": \"stockfish-lite\", \"resigned\": false, \"date\": \"2026.01.02\"}";
        Map<String, String> causes = Map.of(
                game.substring(0, 40), "it is not JSON",
                game.replace("\"version\": 1", "\"version\": 2"), "a newer oneply wrote it",
                game.replace("white", "green"), "its field \"side\" is missing or wrong",
                game.replace("b1b2", "b1c3"), "b1c3 is not a legal move");
        open("play");
        causes.forEach((text, cause) -> {
            page.evaluate("text => localStorage.setItem('oneply.play', text)", text);
            page.reload();
            assertThat(page.locator("[role=alert]")).containsText(cause);
            Assertions.assertThat(page.evaluate("localStorage.getItem('oneply.play')"))
                    .isEqualTo(text);
        });
        button("Start a new game").click();
        assertThat(status()).containsText("Your move");
        assertThat(page.locator("[role=alert]")).hasCount(0);

        Page other = page.waitForPopup(() -> page.evaluate("void open('engine/SOURCE.txt')"));
        other.waitForLoadState();
        other.evaluate("text => localStorage.setItem('oneply.play', text)", game);
        other.close();
        assertThat(status()).hasText("The game is on hold.");
        button("Continue here").click();
        assertThat(plies().first()).hasText("Qb2");
    }

    @Test
    void aBrowserWithoutWebAssemblyGcIsToldSoAndStillReadsResults() {
        page.addInitScript("WebAssembly.validate = () => false; delete WebAssembly.compile;");
        open("play");
        assertThat(page.locator("[role=alert]")).containsText("WebAssembly with garbage collection");
        page.locator("main").getByText("results").click();
        assertThat(window("Laboratory ratings")).isVisible();
    }

    @Test
    void aModelShowsItsProbabilitiesAfterEachOfItsMoves() {
        open("play/model");
        field("Opponent").selectOption(Site.MODEL);
        field("You play").selectOption("black");
        button("Start the game").click();
        Locator turn = page.getByText("your move", new Page.GetByTextOptions().setExact(true));
        assertThat(turn).isVisible();
        String id = page.url().substring(page.url().lastIndexOf('/') + 1);
        assertShowsDecision(id, 0);

        new BoardHands(page, false).drag("g8", "f6");
        assertThat(plies()).hasCount(3);
        assertThat(plies().nth(1)).hasText("Nf6");
        assertShowsDecision(id, 2);

        open("play/model");
        window("Your unfinished games").locator("a[href$='" + id + "']").click();
        page.onceDialog(Dialog::accept);
        button("Resign").click();
        assertThat(page.locator(".result")).hasText("1–0. White wins: Black resigned");
    }

    private void assertShowsDecision(String id, int index) {
        JsonNode move = site.get("runs/" + id + "/games/0").path("moves").get(index);
        assertThat(page.locator(".bar")).hasCount(move.at("/judgment/options").size());
        assertThat(page.locator(".bar.chosen"))
                .hasAttribute("data-uci", move.path("uci").asText());
    }

    private void start(String side, String strength, String fen) {
        field("You play").selectOption(side);
        field("Strength").selectOption(strength);
        field("First position, as FEN").fill(fen);
        button("Start a new game").click();
    }

    private void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }

    private String pgn() throws IOException {
        assumeTrue(!InstalledBrowser.FIREFOX, "Firefox saves this file, but does not tell its driver");
        return Files.readString(
                page.waitForDownload(() -> button("Download PGN").click()).path());
    }

    private Locator status() {
        return window("Moves").locator("[role=status]");
    }

    private Locator plies() {
        return page.locator(".sheet button");
    }
}
