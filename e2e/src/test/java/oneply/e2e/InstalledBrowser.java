package oneply.e2e;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;
import oneply.rules.testing.Prerequisites;

/**
 * The installed Chromium, or the program that {@code ONEPLY_TEST_CHROMIUM} names, or a stock Firefox if {@code
 * ONEPLY_TEST_FIREFOX} names one. No browser is downloaded.
 */
public final class InstalledBrowser implements AutoCloseable {
    static final boolean FIREFOX = System.getenv("ONEPLY_TEST_FIREFOX") != null;

    /** Keeps Firefox from calling anybody by itself. The tests' servers need no name looked up. */
    private static final Map<String, Object> QUIET_FIREFOX = Map.of(
            "network.dns.disabled", true,
            "network.trr.mode", 5,
            "network.captive-portal-service.enabled", false,
            "network.connectivity-service.enabled", false,
            "datareporting.policy.dataSubmissionEnabled", false,
            "datareporting.healthreport.uploadEnabled", false,
            "toolkit.telemetry.enabled", false,
            "app.normandy.enabled", false,
            "dom.push.connection.enabled", false,
            "browser.safebrowsing.downloads.enabled", false);

    private final Playwright playwright;
    private final Browser browser;

    public InstalledBrowser() {
        String named = System.getenv(FIREFOX ? "ONEPLY_TEST_FIREFOX" : "ONEPLY_TEST_CHROMIUM");
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setExecutablePath(named == null ? Prerequisites.program("chromium") : Path.of(named));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        // This channel drives a stock Firefox, by WebDriver BiDi.
        browser = FIREFOX
                ? playwright.firefox().launch(options.setChannel("moz-firefox").setFirefoxUserPrefs(QUIET_FIREFOX))
                : playwright.chromium().launch(options);
    }

    /** A wide page with an empty cache. */
    public Page newPage() {
        return browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
    }

    /** A phone's page, with a touch screen. */
    Page newPhonePage() {
        return browser.newPage(new Browser.NewPageOptions()
                .setViewportSize(BrowserTest.PHONE, 700)
                .setHasTouch(true));
    }

    @Override
    public void close() {
        browser.close();
        playwright.close();
    }
}
