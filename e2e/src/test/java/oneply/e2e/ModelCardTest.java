package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ModelCardTest extends BrowserTest {
    @Test
    void aModelIsAgreedToDownloadedLoadedAndUnloaded() throws IOException {
        try (TinyLaya hub = new TinyLaya();
                Site own = new Site(TinyLaya.class, Map.of("HF_ENDPOINT", hub.url()), "-XX:TieredStopAtLevel=1")) {
            site = own;
            open("models");
            Locator card = window("laya");
            Locator state = card.locator("header .tag");
            Locator alert = card.locator("[role=alert]");
            button(card, "Download…").click();
            assertThat(card).not().containsText("unverified");
            assertThat(card.locator("fieldset"))
                    .containsText(Pattern.compile("Download 1.7.MB\\?.*" + TinyLaya.REPOSITORY + ".*MIT"));
            Assertions.assertThat(hub.requests).hasValue(0);

            button(card, "Agree and download").click();
            assertThat(alert).containsText("403");
            page.reload();
            assertThat(alert).containsText("403");
            assertThat(state).hasText("not ready");

            hub.open = true;
            button(card, "Download…").click();
            button(card, "Agree and download").click();
            assertThat(card.locator(".job")).containsText(Pattern.compile("Download: 880.kB of 1.7.MB"));
            hub.rest.complete(null);

            // Random weights cannot give the published answers.
            assertThat(alert).containsText("Downloaded, but its check failed");
            button(card, "Unload").click();
            assertThat(state).hasText("ready");
            button(card, "Load").click();
            assertThat(state).hasText("loaded");
            assertThat(alert).hasCount(0);
            assertThat(card).containsText("This copy of laya is unverified");

            button(card, "Check").click();
            assertThat(card).containsText(Pattern.compile("On 18 chess questions, int8 moved \\d"));
            open("benchmark");
            assertThat(page.getByLabel("laya:int8")).isVisible();
            open("probe");
            field("Model").selectOption("laya");
            field("Precision").selectOption("int8");
            Assertions.assertThat(page.waitForRequest("**/api/runs", button("Preview prompt and cost")::click)
                            .postData())
                    .contains("\"model\":\"laya:int8\"");
            page.navigate("about:blank");
        }
    }
}
