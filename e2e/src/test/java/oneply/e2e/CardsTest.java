package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import oneply.models.testing.Behaviour;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class CardsTest extends BrowserTest {
    @Test
    void aFailureStaysOnItsCardAsTextUntilTheNextSuccess() {
        site.model().always(Behaviour.status(400, "{\"detail\": \"<i>out of tea</i>\"}"));
        open("models");
        Locator card = window(Site.MODEL);
        Locator alert = card.locator("[role=alert]");
        button(card, "Check").click();
        assertThat(alert).containsText("<i>out of tea</i>");

        Locator engine = window("Stockfish 19 Lite");
        button(engine, "Check").click();
        assertThat(engine).containsText("The check passed.");
        assertThat(alert).containsText("out of tea");
        page.reload();
        assertThat(alert).containsText("out of tea");

        site.model().always(Behaviour.ANSWER);
        button(card, "Check").click();
        assertThat(card).containsText("The check passed.");
        assertThat(alert).hasCount(0);
    }

    @Test
    void anInstallationShowsItsOfferAndAsksForNothingWithoutConsent() {
        List<String> methods = new ArrayList<>();
        page.onRequest(request -> methods.add(request.method()));
        open("models");
        button("Install…").click();
        assertThat(page.locator("fieldset")).containsText("GPL");
        assertThat(button("Agree and install")).isVisible();
        button("Not now").click();
        assertThat(button("Install…")).isVisible();
        Assertions.assertThat(methods).containsOnly("GET");
    }

    @Test
    void aSetIsUploadedVerifiedCaughtWhenEditedAndRemoved() throws IOException {
        String positions = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\nnot a position\n";
        open("sets");
        field("File")
                .setInputFiles(
                        new FilePayload("Back Rank.fen", "text/plain", positions.getBytes(StandardCharsets.UTF_8)));
        field("Source").fill("<u>my notebook</u>");
        button("Upload and label").click();
        assertThat(window("Upload")).containsText("Imported 1 position as back-rank");
        assertThat(window("Upload")).containsText("Line 2 was skipped");

        Locator card = window("back-rank");
        assertThat(card).containsText("<u>my notebook</u>");
        button(card, "Verify by search").click();
        assertThat(card).containsText("every label holds");

        try (Stream<Path> files = Files.walk(site.home())) {
            Path stored = files.filter(file -> file.getFileName().toString().matches("back-rank.*jsonl"))
                    .findFirst()
                    .orElseThrow();
            Files.writeString(stored, "{}\n", StandardOpenOption.APPEND);
        }
        page.reload();
        assertThat(card.locator("header .tag")).hasText("changed");

        page.onceDialog(Dialog::accept);
        button(card, "Remove").click();
        assertThat(card).hasCount(0);
    }
}
