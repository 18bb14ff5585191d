package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkillsTest extends BrowserTest {
    @ParameterizedTest
    @ValueSource(ints = {DESKTOP, PHONE})
    void skillsArePreviewedRunBrowsedAndCompared(int width) {
        page.setViewportSize(width, 800);
        int calls = site.model().calls();
        open("skills");
        field("Model").selectOption(Site.MODEL);
        page.getByLabel("mate in three").uncheck();
        field("Pairs for each skill").fill("3");
        button("Preview prompt and cost").click();
        assertThat(fact("Calls")).hasText("42");
        Assertions.assertThat(site.model().calls()).isEqualTo(calls);
        assertFits();

        button("Test the skills").click();
        String id = openedRun("skills");
        JsonNode run = site.finish(id);
        assertThat(page.getByLabel("Download CSV")).isVisible();
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        assertThat(page.locator(".shares .name b"))
                .hasText(new String[] {"piece", "attack", "legal", "check", "recapture", "mate1", "mate2"});
        JsonNode mate2 = run.at("/skills/mate2");
        assertThat(page.locator(".shares .estimate").last())
                .containsText(percent(mate2.path("ordered")) + " " + percent(mate2.path("ordered_low")) + " to "
                        + percent(mate2.path("ordered_high")));

        field("Skill").selectOption("mate2");
        assertThat(page.locator(".pager")).containsText("1 of 3");
        button("Next pair").click();
        page.reload();
        JsonNode pair = site.get("runs/" + id + "/twins?skill=mate2").at("/twins/1");
        assertThat(page.locator(".statement"))
                .containsText(pair.path("statement").asText());
        assertTwin(page.locator(".twins figure:has-text('True with')"), pair.path("yes"));
        assertTwin(page.locator(".twins figure:has-text('False with')"), pair.path("no"));
        field("Outcome").selectOption("right");
        assertThat(page.locator(".pager")).containsText("1 of " + mate2.path("right"));
        assertThat(page.locator(".ruling")).containsText("likelier where it is true");
        assertFits();

        String solver = site.start(Map.of("kind", "skills", "model", "solver", "limit", 3));
        site.finish(solver);
        page.getByText("Compare with…").click();
        page.getByLabel(solver).check();
        button("Compare 2 runs").click();
        JsonNode comparison = site.get("comparison?runs=" + id + "," + solver);
        assertThat(page.locator(".lede")).hasText(comparison.path("verdict").asText());
        assertThat(field("Differences by skill").locator("tbody tr").nth(6))
                .containsText(percent(mate2.path("ordered")) + "100.0%");
        assertFits();
    }

    @Test
    void aStartShowsThatItIsWorkingAndFiresOnce() {
        List<Route> held = new ArrayList<>();
        page.route("**/api/runs", held::add);
        open("skills");
        field("Pairs for each skill").fill("1");
        page.locator("form").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }");
        assertThat(button("Starting…")).isDisabled();
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        openedRun("skills");
        Assertions.assertThat(held).hasSize(1);
    }

    @Test
    void aRunIsFoundInTheListStoppedAndResumed() {
        Semaphore calls = gate(0);
        site.model().always((exchange, reply) -> {
            calls.acquire();
            Behaviour.ANSWER.respond(exchange, reply);
        });
        String id = site.start(Map.of("kind", "skills", "model", Site.MODEL, "limit", 2, "concurrency", 1));
        open("");
        page.locator("a[href='#/skills/" + id + "']").click();
        assertThat(window("Skills of")).containsText("0 of 32 twins");
        page.waitForResponse("**/stop", button("Stop")::click);
        calls.release(1000);
        button("Resume").click();
        assertThat(window("Skills of").locator("header")).containsText("finished");
        assertThat(page.locator(".pager")).containsText("1 of 16");
        Assertions.assertThat(page.waitForDownload(page.getByLabel("Download CSV")::click)
                        .path())
                .content()
                .contains("mate3");
    }

    private static void assertTwin(Locator shown, JsonNode twin) {
        assertThat(shown.locator(".board"))
                .hasAttribute("data-fen", twin.path("fen").asText());
        assertThat(shown.locator(".shifted"))
                .hasAttribute("data-square", twin.path("shifted").asText());
        assertThat(shown.locator(".probability")).hasText(percent(twin.path("probability")));
    }
}
