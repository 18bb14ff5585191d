package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import oneply.lab.rating.RatingSettings;
import org.junit.jupiter.api.Test;

class FormsTest extends BrowserTest {
    @Test
    void aFormShowsWhatIsDeclaredAndSaysARefusalByItsLabel() {
        expectFailedRequests();
        open("ratings");
        assertThat(field("Most games")).hasAttribute("placeholder", "" + RatingSettings.DEFAULT_MAX_GAMES);
        assertThat(field("Most games")).hasAttribute("min", "2");
        assertThat(page.getByText("Stop once the interval reaches about this far on each side."))
                .isVisible();
        field("Most games").fill("1");
        button("Preview prompt and cost").click();
        assertThat(page.locator("[role=alert]")).containsText("“Most games” must be at least 2, not 1");
    }

    @Test
    void aValueOutOfBoundsUnfoldsItsField() {
        open("benchmark");
        page.getByText("More settings").click();
        field("Abstain floor").fill("7");
        page.getByText("More settings").click();
        assertThat(field("Abstain floor")).isHidden();
        button("Run the benchmark").click();
        assertThat(field("Abstain floor")).isFocused();
    }
}
