package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest extends BrowserTest {
    @ParameterizedTest
    @ValueSource(ints = {DESKTOP, PHONE})
    void fromPickingModelsToTheDownloadedReport(int width, @TempDir Path folder) throws IOException {
        page.setViewportSize(width, 800);
        open("");
        assertThat(page.getByText("Watch a game")).isInViewport();
        assertThat(page.locator(".taskbar a"))
                .hasText(new String[] {"oneply", "Study", "Tests", "Play", "Models", "About"});
        page.locator(".taskbar").getByText("Study").click();

        tick(Site.MODEL).check();
        tick("solver").check();
        field("Size of each test").fill("2");
        page.getByText("More settings").click();
        field("Seed").fill(String.valueOf(width));
        button("Preview prompt and cost").click();
        assertThat(fact("Calls")).hasText("80");
        assertFits();

        Semaphore calls = gate(0);
        int heldAt = site.model().calls() + 6;
        site.model().behaving(call -> (exchange, reply) -> {
            if (call == heldAt) {
                calls.acquire();
            }
            Behaviour.ANSWER.respond(exchange, reply);
        });
        button("Start the study").click();
        String id = openedRun("study");
        assertThat(page.locator(".parts")).containsText("23 of 32 twins");
        assertThat(page.locator(".parts")).containsText("waiting");
        assertFits();
        calls.release(1000);

        JsonNode study = site.finish(id);
        assertThat(page.locator(".report h1")).hasText(study.path("verdict").asText());
        assertThat(page.locator(".report .card")).hasCount(2);
        assertThat(page.locator(".report .scatter").first()).isVisible();
        assertFits();
        String file = Files.copy(save("HTML report", "oneply-" + id + ".html"), folder.resolve("report.html"))
                .toUri()
                .toString();

        page.locator(".parts a").first().click();
        assertThat(window("Skills of " + Site.MODEL)).isVisible();

        openAlone(file);
        assertThat(page.locator(".ranking").first()).containsText(percent(study.at("/ranking/0/value")));
        assertFits();
    }

    @Test
    void theSingleTestsAreOneLevelDown() {
        open("");
        page.locator(".taskbar").getByText("Tests").click();
        page.locator(".tabs").getByText("Skills").click();
        assertThat(button("Test the skills")).isVisible();
        assertThat(page.locator(".taskbar [aria-current=page]")).hasText("Tests");
        assertFitsAPhone();
    }

    private Locator tick(String name) {
        return page.getByRole(AriaRole.CHECKBOX, new Page.GetByRoleOptions().setName(Pattern.compile("^" + name)));
    }
}
