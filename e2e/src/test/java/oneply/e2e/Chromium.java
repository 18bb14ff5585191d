package oneply.e2e;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;
import oneply.rules.testing.Prerequisites;

/** The installed Chromium, or the program that {@code ONEPLY_TEST_CHROMIUM} names. No browser is downloaded. */
public final class Chromium implements AutoCloseable {
    private final Playwright playwright;
    private final Browser browser;

    public Chromium() {
        String named = System.getenv("ONEPLY_TEST_CHROMIUM");
        Path program = named == null ? Prerequisites.program("chromium") : Path.of(named);
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(program));
    }

    /** A wide page with an empty cache. */
    public Page newPage() {
        return browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
    }

    @Override
    public void close() {
        browser.close();
        playwright.close();
    }
}
