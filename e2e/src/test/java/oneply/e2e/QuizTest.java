package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuizTest extends BrowserTest {
    private static final String MARKUP = "</script><img src=x>";
    private static final String ROW = """
            {"id": "t%1$d", "group": "%2$s", "state": "Café ticket %1$d %3$s", "fen": "%4$s", "questions": {\
            "team": {"type": "choice", "instructions": "Who?", "criteria": {"sales": null, "billing": "%3$s"}},\
            "urgent": {"type": "noul", "instructions": "It is urgent."},\
            "mood": {"type": "score", "instructions": "How angry?", "criteria": ["calm", "cross"]}},\
            "expected": {"team": "%5$s", "urgent": true, "mood": 1}}
            """;

    @TempDir
    Path folder;

    static String rows(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> ROW.formatted(
                        i, i % 2 == 0 ? "mail" : MARKUP, MARKUP, "not a position", i % 3 == 0 ? "sales" : "billing"))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(ints = {DESKTOP, PHONE})
    void aFileIsMendedRunBrowsedAndRecalibrated(int width) throws IOException {
        page.setViewportSize(width, 800);
        expectFailedRequests();
        int calls = site.model().calls();
        int runs = site.get("runs?kind=quiz&brief=true").size();
        Path file = folder.resolve("tickets.jsonl");
        open("quiz");
        field("Model").selectOption(Site.MODEL);
        choose(Files.writeString(file, rows(36) + "{\"id\": \"late\"}\n"));
        button("Run the quiz").click();
        assertThat(page.locator("[role=alert]")).containsText("37");
        assertFits();
        Assertions.assertThat(site.model().calls()).isEqualTo(calls);
        Assertions.assertThat(site.get("runs?kind=quiz&brief=true")).hasSize(runs);

        choose(Files.writeString(file, rows(36)));
        button("Run the quiz").click();
        String id = openedRun("quiz");
        JsonNode run = site.finish(id);
        assertThat(page.getByLabel("Download CSV")).isVisible();
        assertThat(page.locator(".lede")).hasText(run.path("verdict").asText());
        assertThat(field("Accuracy by question").locator("li").first())
                .containsText("team" + percent(run.at("/questions/team/accuracy")));
        assertThat(field("Scores by question").locator("tbody tr").first()).containsText("team50.0%66.7% billing");
        window("By group").getByLabel("Question").selectOption("mood");
        assertThat(field("Accuracy by group").locator(".name")).hasText(new String[] {"mail", MARKUP});
        assertThat(field("Accuracy by group").locator("li").first())
                .containsText(percent(run.at("/groups/mail/mood/accuracy")));
        window("Reliability").getByLabel("Group").selectOption("mail");
        assertThat(fact("Calibration error")).containsText("n = 18");

        Locator rows = window("The rows");
        rows.getByLabel("Question").selectOption("team");
        rows.getByLabel("Outcome").selectOption("wrong");
        JsonNode wrong = site.get("runs/" + id + "/rows?question=team&outcome=wrong");
        assertThat(rows.locator(".pager")).containsText("1 of " + wrong.path("total"));
        button("Next row").click();
        assertThat(rows.locator(".state")).hasText(wrong.at("/rows/1/state").asText());
        assertThat(rows.locator(".bar.chosen")).containsText(percent(wrong.at("/rows/1/answers/0/confidence")));
        assertThat(rows.locator(".bars")).containsText("billing " + MARKUP);
        assertThat(board()).hasCount(0);
        assertFits();

        page.locator("main").getByText("Recalibrate").click();
        assertThat(page.locator(".lede"))
                .hasText(site.get("runs/" + id + "/recalibration")
                        .path("verdict")
                        .asText());
        assertFits();
        page.getByText("Open the quiz").click();

        String other = site.start(Map.of("kind", "quiz", "model", Site.MODEL, "content", rows(36)));
        site.finish(other);
        page.getByText("Compare with…").click();
        page.getByLabel(other).check();
        button("Compare 2 runs").click();
        assertThat(field("Differences by question").locator("tbody tr")).hasCount(4);
        assertFits();
    }

    @Test
    void aFileIsReadByItsByteOrderMarkOrRefused() throws IOException {
        expectFailedRequests();
        open("quiz");
        field("Model").selectOption(Site.MODEL);
        choose(Files.writeString(folder.resolve("latin.jsonl"), rows(1), ISO_8859_1));
        button("Run the quiz").click();
        assertThat(page.locator("[role=alert]")).containsText("Save the file as UTF-8");
        choose(Files.writeString(folder.resolve("wide.jsonl"), rows(1).replace("\n", "\r\n"), UTF_16));
        button("Run the quiz").click();
        assertThat(page.locator(".state")).hasText("Café ticket 0 " + MARKUP);
    }

    @Test
    void withNoModelReadyTheFormAsksForOne() throws IOException {
        ArrayNode models = site.get("models").deepCopy();
        models.removeIf(card -> card.path("ready").asBoolean()
                && !card.at("/declaration/kind").asText().equals("baseline"));
        page.route("**/api/models", route -> route.fulfill(new Route.FulfillOptions().setBody(models.toString())));
        open("quiz");
        choose(Files.writeString(folder.resolve("one.jsonl"), rows(1)));

        assertThat(page.locator("form")).containsText("Choose a model first");
        assertThat(page.locator("form .caution")).hasCount(0);
        assertThat(button("Run the quiz")).isDisabled();
        field("Model").selectOption("random");
        assertThat(button("Run the quiz")).isEnabled();
    }

    private void choose(Path file) {
        if (InstalledBrowser.FIREFOX) {
            // Its driver reports no second chooser for a field, on any page.
            field("Question file").setInputFiles(file);
        } else {
            page.waitForFileChooser(field("Question file")::click).setFiles(file);
        }
    }
}
