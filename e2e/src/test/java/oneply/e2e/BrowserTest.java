package oneply.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import oneply.models.testing.Behaviour;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A fresh page on the one server and browser that all tests share. Any console error fails the test, and so does a
 * request to another host.
 */
abstract class BrowserTest {
    static final int DESKTOP = 1440;
    static final int PHONE = 390;
    private static final String CHANGE_ADDRESS = """
            hash => new Promise(heard => {
              const before = location.href;
              addEventListener("hashchange", () => heard(), { once: true });
              location.hash = hash;
              if (location.href === before) heard();
            })""";

    Site site;
    Page page;
    private InstalledBrowser browser;
    private final List<String> faults = new ArrayList<>();
    private final List<Semaphore> gates = new ArrayList<>();
    private boolean requestsMayFail;
    private String allowed;

    @RegisterExtension
    final BeforeEachCallback shared = context -> {
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
        browser = store.computeIfAbsent(InstalledBrowser.class, key -> new InstalledBrowser(), InstalledBrowser.class);
        site = store.computeIfAbsent(Site.class, key -> new Site("-XX:TieredStopAtLevel=1"), Site.class);
        site.stopAllWork();
    };

    @BeforeEach
    void openPage() {
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Site.PATIENCE.toMillis());
        site.model().always(Behaviour.ANSWER).answering(FakeServer::arbitrary);
        page = newPage(browser);
        page.context().setDefaultTimeout((double) Site.PATIENCE.toMillis());
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            boolean expected = requestsMayFail && message.text().startsWith("Failed to load resource");
            if (message.type().equals("error") && !expected) {
                faults.add(message.text() + " at " + message.location());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(allowed == null ? site.url() : allowed)) {
                faults.add("a request to " + request.url());
            }
        });
    }

    Page newPage(InstalledBrowser installed) {
        return installed.newPage();
    }

    @AfterEach
    void closePage() {
        gates.forEach(gate -> gate.release(1_000_000));
        if (page != null) {
            page.close();
        }
        assertThat(faults).isEmpty();
    }

    /** Holds a model's calls. It opens when the test ends, so that one failure does not stall the next tests. */
    Semaphore gate(int calls) {
        Semaphore gate = new Semaphore(calls);
        gates.add(gate);
        return gate;
    }

    /** Chromium logs every failed request as an error, even one that the test brings about. */
    void expectFailedRequests() {
        requestsMayFail = true;
    }

    /** Opens this address. From now on the page may ask only for those under it, in place of the server's. */
    void openAlone(String url) {
        // The page before it may still be asking the server.
        page.navigate("about:blank");
        allowed = url;
        page.navigate(url);
    }

    /** Returns once the page has heard of the address. A busy page would otherwise skip the first of two. */
    void open(String address) {
        if (page.url().startsWith(site.url() + "#")) {
            page.evaluate(CHANGE_ADDRESS, "#/" + address);
        } else {
            page.navigate(site.url() + "#/" + address);
        }
    }

    /** Waits for a run to open on this screen, and returns its id. */
    String openedRun(String screen) {
        PlaywrightAssertions.assertThat(page).hasURL(Pattern.compile("#/" + screen + "/.+"));
        return page.url().replaceFirst(".*#/[^/]+/([^/]+).*", "$1");
    }

    Locator window(String titleStart) {
        return page.getByRole(AriaRole.REGION, new Page.GetByRoleOptions().setName(Pattern.compile("^" + titleStart)));
    }

    Locator button(String name) {
        return button(page.locator("main"), name);
    }

    static Locator button(Locator within, String name) {
        return within.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** The value of one of the named values on the page. */
    Locator fact(String name) {
        return page.locator("dt:text-is('" + name + "') + dd");
    }

    void assertFitsAPhone() {
        page.setViewportSize(PHONE, 800);
        assertFits();
    }

    void assertFits() {
        // A chart takes a frame or two to follow its window.
        site.await(
                page.url() + " to fit its window",
                () -> page.evaluate(
                                "(({ scrollWidth, clientWidth }) => scrollWidth === clientWidth)(document.documentElement)")
                        .equals(true));
    }

    static String percent(JsonNode share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share.asDouble());
    }

    /** Saves the file behind a control, and returns where it lies. */
    Path save(String label, String expectedName) {
        Download download = page.waitForDownload(field("Download " + label)::click);
        assertThat(download.suggestedFilename()).isEqualTo(expectedName);
        return download.path();
    }

    Locator board() {
        return page.locator(".board");
    }
}
