package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A public server of its own, with a rating run in each state. */
class PublicSiteTest extends BrowserTest {
    private static final String PASSWORD = "a long enough phrase";
    /** No Elo setting, since the draws behind one cannot be seeded. */
    private static final String LITE = "stockfish-lite:nodes=200";

    private static Site publicSite;
    private static String lost;
    private static String stopped;
    private static String failed;
    private static String deleted;

    @BeforeAll
    static void rateAndGoPublic() {
        publicSite = new Site("-XX:TieredStopAtLevel=1");
        publicSite.runTyping(PASSWORD, "users", "add", "ada", "--password-stdin");
        deleted = rate("random", LITE, 2, 10_000);
        publicSite.run("runs", "delete", deleted);
        lost = rate("random", LITE, 4, 10_000);
        stopped = rate(Site.MODEL, "random", 4, 1);
        publicSite.model().always(Behaviour.status(401, "{}"));
        failed = rate(Site.MODEL, "random", 4, 10_000);

        publicSite.kill();
        publicSite.command(
                "serve",
                "--public",
                "--port",
                String.valueOf(URI.create(publicSite.url()).getPort()));
        publicSite.await("the public server", () -> {
            try {
                return publicSite.get("health").has("status");
            } catch (UncheckedIOException notYet) {
                return false;
            }
        });
    }

    @AfterAll
    static void close() throws IOException {
        publicSite.close();
    }

    @BeforeEach
    void useThePublicSite() {
        site = publicSite;
    }

    @Test
    void aVisitorLandsOnEveryAttemptWithLikeKeptToLike() {
        open("");
        Locator lite = window("Other runs").locator(".matchup").first();
        assertThat(lite.locator("legend")).hasText("Against Stockfish 19 Lite at 200 nodes");
        assertThat(lite.locator("tbody tr")).containsText(new Pattern[] {
            Pattern.compile("^random.*deleted.*1 of 2"),
            Pattern.compile("^random.*unbounded.*finished.*\\+0 =0 −4.*2 of 2")
        });
        assertThat(lite.locator("tbody tr").first().locator("a")).hasCount(0);
        assertThat(line(deleted)).hasText("random, attempt 1, deleted");
        JsonNode rating = site.get("runs/" + lost).path("rating");
        assertThat(line(lost).locator(".open-end"))
                .hasCount(rating.path("elo_high").isNull() ? 2 : 1);
        assertThat(line(lost).locator(".dot")).hasCount(0);

        Locator others = window("Other runs").locator(".matchup").last();
        assertThat(others.locator("tr:has(a[href$='" + stopped + "'])"))
                .containsText("stoppedits call limit was reached");
        assertThat(others.locator("tr:has(a[href$='" + failed + "'])")).containsText("failed");
        assertThat(window("Laboratory ratings").locator(".matchup")).hasCount(0);

        // The full build is too large to install here, so its shelf is shown the same runs.
        String swapped =
                "{\"others\": [], \"laboratory\": " + site.get("results").path("others") + "}";
        page.route("**/api/results", route -> route.fulfill(new Route.FulfillOptions().setBody(swapped)));
        page.reload();
        assertThat(window("Laboratory ratings").locator(".matchup")).hasCount(2);
        assertThat(window("Other runs").locator(".matchup")).hasCount(0);
    }

    @Test
    void aVisitorIsOfferedNothingThatNeedsAnAccount() {
        for (String address : List.of(
                "results", "watch", "games", "benchmark", "ratings", "ratings/" + stopped, "play/model", "models")) {
            open(address);
            page.reload();
            assertThat(page.locator("main .well").first()).isVisible();
            assertThat(page.getByText("Loading…")).hasCount(0);
            assertThat(page.locator("main :is(button:not([aria-label='Download HTML report']), input, select)"))
                    .hasCount(0);
        }
        assertThat(page.locator("main a")).hasAttribute("href", "#/account?next=%23%2Fmodels");
        assertThat(page.locator(".taskbar")).not().containsText(Pattern.compile("Models|Sets"));
    }

    @Test
    void aMemberSignsInWhereTheyWereAndIsToldWhenThatEnds() {
        expectFailedRequests();
        open("play/model");
        page.locator("main").getByText("Sign in").click();
        signIn("not the password");
        assertThat(page.locator("[role=alert]")).containsText("password");
        signIn(PASSWORD);
        assertThat(button("Start the game")).isVisible();

        field("Opponent").selectOption("random");
        page.context().clearCookies();
        button("Start the game").click();
        assertThat(window("Sign in")).containsText("Your sign-in has ended");
        signIn(PASSWORD);
        assertThat(window("Sign in")).hasCount(0);
        assertThat(field("Opponent")).hasValue("random");

        page.reload();
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Account"))
                .click();
        assertThat(fact("Signed in as")).hasText("ada");
        button("Sign out").click();
        assertThat(window("Laboratory ratings")).isVisible();
        Assertions.assertThat(page.context().cookies()).isEmpty();
    }

    private static String rate(String model, String reference, int games, int calls) {
        String id = publicSite.start(Map.of(
                "kind",
                "rating",
                "model",
                model,
                "reference",
                reference,
                "max_games",
                games,
                "max_calls",
                calls,
                "seed",
                1));
        publicSite.finish(id);
        return id;
    }

    private void signIn(String password) {
        field("Name").fill("ada");
        field("Password").fill(password);
        field("Password").press("Enter");
    }

    private Locator line(String run) {
        return page.locator("[data-run='" + run + "']");
    }
}
