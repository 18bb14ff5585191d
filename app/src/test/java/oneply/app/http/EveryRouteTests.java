package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import oneply.app.testing.Tickets;
import oneply.app.testing.WebClient;
import oneply.lab.rating.RatingSettings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Walks every route as a visitor and as a member, and holds routes, replies and the OpenAPI document together. */
@Timeout(120)
class EveryRouteTests {
    /** To open a route to visitors, add it here as well. */
    private static final Set<String> OPEN = Set.of(
            "GET /api/health",
            "GET /api/openapi.json",
            "GET /api/session",
            "POST /api/session",
            "DELETE /api/session",
            "GET /api/ladders",
            "GET /api/comparison",
            "GET /api/comparison/disagreements",
            "GET /api/runs/{id}/recalibration",
            "GET /api/results",
            "GET /api/runs",
            "GET /api/runs/{id}",
            "GET /api/runs/{id}/events",
            "GET /api/runs/{id}/export",
            "GET /api/runs/{id}/turn",
            "GET /api/runs/{id}/twins",
            "GET /api/runs/{id}/graded",
            "GET /api/runs/{id}/rows",
            "GET /api/runs/{id}/games",
            "GET /api/runs/{id}/grades",
            "GET /api/runs/{id}/games/{unit}",
            "GET /api/runs/{id}/games/{unit}/pgn",
            "GET /api/runs/{id}/positions",
            "GET /api/runs/{id}/positions/{unit}");

    private Served served;
    private ApiDocument document;
    private WebClient member;
    private final Set<String> walked = new TreeSet<>();

    @BeforeEach
    void serve(@TempDir Path home) {
        served = Served.inPublic(home, Map.of());
        document = new ApiDocument(served.client.get("/api/openapi.json").ok());
        member = served.alice();
    }

    @AfterEach
    void stop() {
        served.close();
        assertThat(served.logged).isEmpty();
    }

    @Test
    void theDocumentListsExactlyTheRoutesAndWhoMayUseThem() {
        Map<String, String> access = new TreeMap<>();
        served.server.routes().forEach(route -> access.put(name(route), route.forVisitors() ? "visitor" : "member"));
        assertThat(document.access()).isEqualTo(access);
        assertThat(access.keySet().stream().filter(route -> access.get(route).equals("visitor")))
                .containsExactlyInAnyOrderElementsOf(OPEN);
    }

    @Test
    void everyRouteAnswersAMemberAsDescribedAndAVisitorOnlyIfItIsOpen() {
        for (String path : List.of("health", "openapi.json", "session", "ladders", "models", "engines", "sets")) {
            walk("GET /api/" + path, "", "");
        }
        walkRuns();
        walkFindings();
        walkItems();
        walkGames();
        walkCards();
        walk("POST /api/session", "", "{'name': 'alice', 'password': '" + Served.PASSWORD + "'}");
        walk("DELETE /api/session", "", "");
        assertThat(walked)
                .containsExactlyInAnyOrderElementsOf(served.server.routes().stream()
                        .map(EveryRouteTests::name)
                        .toList());
    }

    @Test
    void aReplyThatDepartsInAMetricIsNoticed() {
        ObjectNode run =
                (ObjectNode) member.get(member.complete("{'kind': 'benchmark', 'model': 'random', 'limit': 4}"))
                        .ok();
        assertThat(document.departuresFrom("BenchmarkRun", run)).isEmpty();
        run.withObject("/groups/mate1")
                .put("accuracy", "high")
                .putNull("n")
                .put("luck", 1)
                .remove("chance");
        assertThat(String.join("\n", document.departuresFrom("BenchmarkRun", run)))
                .contains("mate1/accuracy", "mate1/n", "mate1.luck is not described", "chance");
    }

    @Test
    void aSettingCarriesItsDeclarationAndARefusalNamesIt() {
        JsonNode requests =
                served.client.get("/api/openapi.json?requests=true").ok().at("/components/schemas");
        JsonNode games = requests.at("/RatingRequest/properties/max_games");
        assertThat(games).isEqualTo(document.root().at("/components/schemas/RatingRequest/properties/max_games"));
        assertThat(games.path("title").asText()).isEqualTo("Most games");
        assertThat(games.path("minimum").asInt()).isEqualTo(2);
        assertThat(games.path("default").asInt()).isEqualTo(RatingSettings.DEFAULT_MAX_GAMES);
        assertThat(requests.has("BenchSummary")).isFalse();
        assertThat(document.root()
                        .at("/components/schemas/GroupScore/description")
                        .asText())
                .contains("group");

        JsonNode refusal = member.post("/api/runs", "{'kind': 'rating', 'model': 'random', 'max_games': 1}")
                .json();
        assertThat(document.departuresFrom("Fault", refusal)).isEmpty();
        assertThat(refusal.path("setting").asText()).isEqualTo("max_games");
    }

    private void walkRuns() {
        walk("POST /api/runs", "", "{'kind': 'benchmark', 'model': 'random', 'limit': 4, 'dry_run': true}");
        String bench = walk("POST /api/runs", "", "{'kind': 'benchmark', 'model': 'random', 'limit': 4}")
                .json()
                .path("id")
                .asText();
        member.atRest("/api/runs/" + bench);
        for (String path : List.of("", "/events", "/export", "/positions", "/positions/{unit}")) {
            walk("GET /api/runs/{id}" + path, bench, "");
        }
        member.complete("{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 2, 'seed': 1}");
        for (String path : List.of("/games", "/games/{unit}", "/games/{unit}/pgn")) {
            walk("GET /api/runs/{id}" + path, "last", "");
        }
        member.complete("{'kind': 'probe', 'model': 'random', 'limit': 2, 'arms': ['order']}");
        walk("GET /api/runs", "", "");
        assertEventsAreDescribed();
        assertThat(document.departures("GET", "/api/runs", member.get("/api/runs?brief=true")))
                .isEmpty();
        walk("DELETE /api/runs/{id}", bench, "");
        walk("GET /api/results", "", "");
    }

    private void walkFindings() {
        String first = member.atRest(member.start("{'kind': 'benchmark', 'model': 'random', 'limit': 24}"))
                .path("id")
                .asText();
        member.complete("{'kind': 'benchmark', 'model': 'one-ply', 'limit': 24}");
        walk("GET /api/comparison", "?runs=" + first + ",last", "");
        walk("GET /api/comparison/disagreements", "?first=" + first + "&second=last", "");
        walk("GET /api/site", "?runs=" + first, "");
        walk("GET /api/runs/{id}/recalibration", "last", "");
        walk("POST /api/runs/{id}/recalibration", "last", "{'save': 'fitted'}");
    }

    private void walkItems() {
        member.complete("{'kind': 'grade', 'model': 'random', 'limit': 6}");
        walk("GET /api/runs/{id}/graded", "last", "");
        walk("GET /api/runs/{id}", "last", "");
        walk("GET /api/comparison", "?runs=last,last", "");
        walk("POST /api/runs", "", "{'kind': 'study', 'model': ['random', 'one-ply'], 'limit': 1, 'dry_run': true}");
        String study = member.atRest(member.start("{'kind': 'study', 'model': ['random', 'one-ply'], 'limit': 1}"))
                .get("id")
                .asText();
        walk("GET /api/runs/{id}", study, "");
        member.complete("{'kind': 'skills', 'model': 'one-ply', 'limit': 2}");
        walk("GET /api/runs/{id}/twins", "last", "");
        walk("GET /api/runs/{id}", "last", "");
        walk("GET /api/comparison", "?runs=last,last", "");
        String file = TextNode.valueOf(Tickets.rows(2)).toString();
        member.atRest("/api/runs/"
                + walk("POST /api/runs", "", "{'kind': 'quiz', 'model': 'random', 'content': " + file + "}")
                        .json()
                        .path("id")
                        .asText());
        walk("GET /api/runs/{id}/rows", "last", "");
        walk("GET /api/runs/{id}", "last", "");
    }

    private void walkGames() {
        String game = member.start("{'kind': 'game', 'white': 'human', 'black': 'random', 'seed': 1}");
        walk("GET /api/runs/{id}/turn", "last", "");
        walk("POST /api/runs/{id}/pace", "last", "{'action': 'pause'}");
        walk("POST /api/runs/{id}/moves", "last", "{'uci': 'e2e4'}");
        assertThat(member.post(game + "/grading", "").error(409)).contains("a live game is not scored");
        walk("POST /api/runs/{id}/stop", "last", "");
        member.atRest(game);
        member.job(walk("POST /api/runs/{id}/grading", "last", "{'depth': 1}"));
        walk("GET /api/runs/{id}/grading", "last", "");
        assertThat(walk("GET /api/runs/{id}/grades", "last", "")
                        .json()
                        .path("graded")
                        .asInt())
                .isEqualTo(1);
        assertThat(walk("GET /api/runs/{id}/games/{unit}", "last", "").json().at("/review/moves"))
                .isNotEmpty();
        walk("POST /api/runs/{id}/resume", "last", "");
        member.until(game + "/turn", turn -> turn.path("waiting").asBoolean());
        assertThat(member.get(game + "/games/0").ok().path("review").isNull())
                .as("it is live again")
                .isTrue();
        walk("POST /api/runs/{id}/resign", "last", "");
        member.atRest(game);
        assertEventsAreDescribed();
    }

    /** The first event of each type in each run. */
    private void assertEventsAreDescribed() {
        for (JsonNode run : member.get("/api/runs?brief=true").ok()) {
            Set<String> seen = new TreeSet<>();
            member.get("/api/runs/" + run.path("id").asText() + "/export")
                    .text()
                    .lines()
                    .skip(1)
                    .map(line -> new WebClient.Reply(200, line, null).json())
                    .filter(line -> line.has("number"))
                    .filter(event -> seen.add(event.path("type").asText()))
                    .forEach(event -> assertThat(document.departuresFrom("Event", event))
                            .as("%s", event)
                            .isEmpty());
            assertThat(seen).contains("started", "ended");
        }
    }

    private void walkCards() {
        String job = member.job(walk("POST /api/models/{name}/check", "random", ""))
                .path("id")
                .asText();
        walk("GET /api/jobs/{job}", job, "");
        walk("DELETE /api/jobs/{job}", job, "");
        member.job(walk("POST /api/engines/{name}/check", "stockfish-19", ""));
        refuseForWantOfConsent("POST /api/engines/{name}/install", "stockfish-19");
        refuseForWantOfConsent("POST /api/models/{name}/download", "laya");
        assertThat(asBoth("POST /api/models/{name}/load", "laya", "").error(409))
                .contains("laya");
        walk("POST /api/models/{name}/unload", "laya", "");
        member.job(walk("POST /api/sets", "?name=mine", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"));
        member.job(walk("POST /api/sets/{name}/verify", "mine", ""));
        walk("GET /api/imports", "", "");
        walk("GET /api/sets", "", "");
        walk("DELETE /api/sets/{name}", "mine", "");
    }

    private void refuseForWantOfConsent(String route, String name) {
        assertThat(asBoth(route, name, "").error(409)).contains(name, "consent");
    }

    private WebClient.Reply walk(String route, String argument, String body) {
        WebClient.Reply reply = asBoth(route, argument, body);
        String[] parts = route.split(" ", 2);
        assertThat(document.departures(parts[0], parts[1], reply)).as(route).isEmpty();
        if (body.startsWith("{")) {
            JsonNode sent = new WebClient.Reply(200, body.replace('\'', '"'), null).json();
            assertThat(document.departuresOfBody(parts[0], parts[1], sent))
                    .as(body)
                    .isEmpty();
        }
        return reply;
    }

    private WebClient.Reply asBoth(String route, String argument, String body) {
        walked.add(route);
        String[] parts = route.split(" ", 2);
        String path = argument.startsWith("?")
                ? parts[1] + argument
                : parts[1].replace("{unit}", "0").replaceAll("\\{\\w+}", argument);
        String json = body.replace('\'', '"');
        WebClient.Reply visitors = served.client.send(parts[0], path, json);
        if (OPEN.contains(route)) {
            assertThat(document.departures(parts[0], parts[1], visitors))
                    .as("%s as a visitor", route)
                    .isEmpty();
        } else {
            assertThat(visitors.error(401)).contains("Sign in");
        }
        return member.send(parts[0], path, json);
    }

    private static String name(Route route) {
        return route.method() + " /api" + route.path();
    }
}
