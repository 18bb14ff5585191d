package oneply.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A published site on a plain file host, and reports opened from disk. */
class PublishedTest extends BrowserTest {
    private static final String PREFIX = "/some/folder/";
    private static final List<HttpServer> HOSTS = new ArrayList<>();
    private static final String MARKUP = "</script><img src=x>";
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    @TempDir
    Path folder;

    /** Only once the pages are closed, or a file that one is still loading would count as a fault. */
    @AfterAll
    static void stopHosts() {
        HOSTS.forEach(host -> host.stop(0));
    }

    @Test
    void aSiteWorksFromASubFolderOfAPlainFileHost() throws IOException {
        String model = run(Map.of("kind", "benchmark", "model", Site.MODEL, "limit", 80));
        String baseline = run(Map.of("kind", "benchmark", "model", "solver", "limit", 80));
        String probe = run(Map.of("kind", "probe", "model", Site.MODEL, "limit", 4));
        String rating = run(Map.of("kind", "rating", "model", "one-ply", "reference", "random", "max_games", 2));
        site.run(
                "publish",
                model,
                baseline,
                probe,
                rating,
                "--out",
                folder.resolve("site").toString());
        String url = serve(folder.resolve("site"));
        openAlone(url);
        assertThat(page.locator(".matchup")).containsText("one-ply");

        link("Compare stand-in, solver");
        assertThat(page.locator(".differences svg[role=img]")).isVisible();
        page.navigate(url + "#/compare/" + model + "," + baseline + "/disagreements/1");
        assertThat(board()).isVisible();

        page.navigate(url + "#/benchmark/" + model);
        link("Browse the positions");
        assertThat(page.locator(".positions")).containsText("1 to 50 of 80");
        button("Next position").click();
        assertThat(button("Previous position")).isEnabled();

        page.navigate(url + "#/recalibrate/" + model);
        assertThat(fact("Temperature")).isVisible();
        page.navigate(url + "#/probe/" + probe);
        assertExportsSave(probe);
        page.navigate(url + "#/provenance");
        Locator provenance = window("Run " + rating);
        Assertions.assertThat(page.waitForDownload(provenance.getByLabel("Download Raw answers")::click)
                        .suggestedFilename())
                .isEqualTo("oneply-" + rating + ".jsonl");
        page.navigate(url + "#/games/" + rating + "/1/12");
        assertThat(board()).isVisible();
        Assertions.assertThat(save("PGN", "oneply-" + rating + "-1.pgn"))
                .content()
                .contains("[Result ");

        link("About");
        assertThat(window("Credits")).containsText("Cburnett");
        link("Licence texts");
        assertThat(window("Licence texts")).containsText("preact");
    }

    @Test
    void theLiveAppSavesEachKindOfDownload() throws IOException {
        String game = run(Map.of("kind", "game", "white", "one-ply", "black", "random"));
        open("watch/" + game);
        Assertions.assertThat(save("PGN", "oneply-" + game + ".pgn")).content().contains("[Result ");

        String id = run(Map.of("kind", "benchmark", "model", "one-ply", "limit", 8));
        open("benchmark/" + id);
        assertExportsSave(id);
        try (ZipFile zip = new ZipFile(
                save("Site to publish", "oneply-" + id + "-site.zip").toFile())) {
            Assertions.assertThat(zip.stream().map(ZipEntry::getName))
                    .anyMatch(name -> name.endsWith("index.html"))
                    .anyMatch(name -> name.endsWith(id + "/run.jsonl"));
        }
        Path report = Files.copy(save("HTML report", "oneply-" + id + ".html"), folder.resolve("report.html"));
        openAlone(report.toUri().toString());
        assertThat(page.locator(".lede"))
                .hasText(site.get("runs/" + id).path("verdict").asText());
    }

    @Test
    void aReportOpensFromDiskAndLoadsNothingElse() throws IOException {
        Path puzzles = Files.writeString(
                folder.resolve("puzzles.csv"), "id,fen\n" + MARKUP + ",6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n");
        site.run("sets", "import", puzzles.toString(), "--name", "markup");
        try {
            openReport(Map.of("kind", "benchmark", "model", Site.MODEL, "set", "markup"));
        } finally {
            site.run("sets", "remove", "markup");
        }
        assertThat(page.locator("main svg[role=img]").first()).isVisible();
        assertThat(page.getByText("Compare with")).isHidden();
        link("Browse the positions");
        assertThat(page.locator("main")).containsText(MARKUP);
        assertThat(page.locator("footer")).containsText("first 1000 positions or 20 games");

        openReport(Map.of("kind", "game", "white", "one-ply", "black", "random"));
        assertThat(board()).isVisible();
        assertThat(page.getByRole(AriaRole.ALERT)).hasCount(0);
    }

    @Test
    void gradesNeedNoServer() throws IOException {
        String model = run(Map.of("kind", "grade", "model", Site.MODEL, "limit", 12));
        String rival = run(Map.of("kind", "grade", "model", "captures", "limit", 12));
        String game = run(GradeTest.HUNG_QUEEN);
        String rating =
                run(Map.of("kind", "rating", "model", "solver", "reference", "random", "max_games", 2, "seed", 1));
        open("ratings/" + rating);
        site.post("runs/" + game + "/grading", Map.of("depth", 3));
        site.post("runs/" + rating + "/grading", Map.of("game", 0, "depth", 1));
        site.await(
                "a graded game",
                () -> site.get("runs/" + rating + "/grades").path("graded").asInt() == 1);
        page.reload();
        assertThat(window("Move quality")).containsText("1 of the run's 2 games");
        button("Grade 1 more game").click();
        assertThat(window("Move quality, by Stockfish 19 Lite.* at depth 1").locator(".shares"))
                .isVisible();
        site.await(
                "every grade",
                () -> site.get("runs/" + game + "/grades").path("graded").asInt() == 1
                        && site.get("runs/" + rating + "/grades").path("graded").asInt() == 2);

        site.run(
                "publish",
                model,
                rival,
                game,
                rating,
                "--out",
                folder.resolve("site").toString());
        String url = serve(folder.resolve("site"));
        openAlone(url);
        link("Compare stand-in, captures");
        assertThat(field("Difference in loss")).isVisible();
        for (String query : List.of("outcome=blunder", "order=loss", "order=asked")) {
            JsonNode served = site.get("runs/" + model + "/graded?" + query);
            page.navigate(url + "#/grade/" + model + "/positions?from=1&" + query);
            assertThat(page.locator(".pager")).containsText("2 of " + served.path("total"));
            assertThat(board())
                    .hasAttribute("data-fen", served.at("/positions/1/fen").asText());
        }
        page.navigate(url + "#/games/" + game + "/0/1");
        assertThat(page.locator(".move-verdict")).containsText("Qxd5 blunder");
        page.navigate(url + "#/ratings/" + rating);
        assertThat(window("Move quality").locator(".lede"))
                .hasText(site.get("runs/" + rating + "/grades")
                        .at("/players/0/verdict")
                        .asText());
        assertFitsAPhone();
    }

    @Test
    void skillsAndQuizzesNeedNoServer() throws IOException {
        String skills = run(Map.of("kind", "skills", "model", Site.MODEL, "limit", 4));
        String solver = run(Map.of("kind", "skills", "model", "solver", "limit", 4));
        String quiz = run(Map.of("kind", "quiz", "model", Site.MODEL, "content", QuizTest.rows(36)));
        site.run(
                "publish", skills, solver, quiz, "--out", folder.resolve("site").toString());
        String url = serve(folder.resolve("site"));
        openAlone(url);
        link("Compare stand-in, solver");
        assertThat(page.locator(".differences .dot")).hasCount(9);
        link("stand-in");
        assertTwinsAsServed(skills);
        page.navigate(url + "#/quiz/" + quiz);
        assertRowsAsServed(quiz);
        page.locator("main").getByText("Recalibrate").click();
        assertThat(fact("Temperature")).containsText("answers");
        openReport(skills);
        assertTwinsAsServed(skills);
        openReport(quiz);
        assertRowsAsServed(quiz);
    }

    @Test
    void aStudyIsDownloadedAsASiteThatOpensOnItsReport() throws IOException {
        String id = run(Map.of("kind", "study", "model", List.of(Site.MODEL, "solver"), "test", "grade", "limit", 4));
        open("study/" + id);
        try (FileSystem zip = FileSystems.newFileSystem(save("Site to publish", "oneply-" + id + "-site.zip"));
                Stream<Path> folders = Files.list(zip.getPath("/"))) {
            String url = serve(folders.findFirst().orElseThrow());
            openAlone(url);
            assertThat(page.locator(".report h1"))
                    .hasText(site.get("runs/" + id).path("verdict").asText());
            link("solver");
            assertThat(page.locator("body"))
                    .containsText(site.get("runs/" + openedRun("grade"))
                            .path("verdict")
                            .asText());
            // The page may still be loading from the archive.
            page.navigate("about:blank");
        }
    }

    private void assertExportsSave(String id) {
        Assertions.assertThat(save("Markdown", "oneply-" + id + ".md"))
                .content()
                .startsWith("# ");
        Assertions.assertThat(save("CSV", "oneply-" + id + ".csv")).content().contains("," + id + ",");
        Assertions.assertThat(save("JSONL", "oneply-" + id + ".jsonl"))
                .content()
                .startsWith("{")
                .contains(id);
    }

    private void assertTwinsAsServed(String id) {
        assertThat(page.locator(".shares li .dot")).hasCount(8);
        JsonNode served = site.get("runs/" + id + "/twins?skill=check");
        field("Skill").selectOption("check");
        assertThat(page.getByRole(AriaRole.STATUS)).hasText("1 of 4");
        button("Next pair").click();
        assertThat(board().last())
                .hasAttribute("data-fen", served.at("/twins/1/no/fen").asText());
        assertThat(field("Outcome")).containsText("Right (" + served.at("/outcomes/right") + ")");
    }

    private void assertRowsAsServed(String id) {
        JsonNode served = site.get("runs/" + id + "/rows?question=team&group=mail&outcome=wrong");
        Locator rows = window("The rows");
        rows.getByLabel("Question").selectOption("team");
        rows.getByLabel("Group").selectOption("mail");
        rows.getByLabel("Outcome").selectOption("wrong");
        assertThat(rows.getByRole(AriaRole.STATUS)).hasText("1 of " + served.path("total"));
        assertThat(rows.locator(".state")).hasText(served.at("/rows/0/state").asText());
        assertThat(rows.getByLabel("Outcome")).containsText("Right (" + served.at("/outcomes/right") + ")");
    }

    private void openReport(Map<String, ?> request) {
        openReport(run(request));
    }

    private void openReport(String id) {
        Path report = folder.resolve(id + ".html");
        site.run("runs", "export", id, "--format", "html", "--out", report.toString());
        openAlone(report.toUri().toString());
    }

    private String run(Map<String, ?> request) {
        return site.finish(site.start(request)).path("id").asText();
    }

    private void link(String name) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private static String serve(Path root) throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext(PREFIX, exchange -> {
            String path = exchange.getRequestURI().getPath().substring(PREFIX.length());
            String name = path.isEmpty() ? "index.html" : path;
            byte[] content = Files.readAllBytes(root.resolve(name));
            String ending = name.substring(name.lastIndexOf('.') + 1);
            exchange.getResponseHeaders()
                    .set("Content-Type", MEDIA_TYPES.getOrDefault(ending, "application/octet-stream"));
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
            exchange.close();
        });
        host.start();
        HOSTS.add(host);
        return "http://127.0.0.1:" + host.getAddress().getPort() + PREFIX;
    }
}
