package oneply.app.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import oneply.store.Json;

/** Calls a server as a script would, and keeps its sign-in cookie as a browser would. */
public record WebClient(HttpClient http, URI base, Map<String, String> headers) {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    public record Reply(int status, String text, HttpHeaders headers) {
        public JsonNode json() {
            try {
                return Json.MAPPER.readTree(text);
            } catch (JsonProcessingException e) {
                throw new AssertionError("not JSON: " + text, e);
            }
        }

        /** The body of a success. */
        public JsonNode ok() {
            if (status / 100 != 2) {
                throw new AssertionError(status + " " + text);
            }
            return json();
        }

        /** The message of a failure with this status. */
        public String error(int expected) {
            if (status != expected || !json().path("error").isTextual()) {
                throw new AssertionError("expected " + expected + " with an error, but got " + status + " " + text);
            }
            return json().path("error").asText();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public static WebClient of(URI base) {
        return new WebClient(
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(), base, Map.of());
    }

    public WebClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new WebClient(http, base, more);
    }

    public WebClient signedIn(String name, String password) {
        Reply reply = post("/api/session", "{'name': '" + name + "', 'password': '" + password + "'}");
        reply.ok();
        return with("Cookie", reply.header("Set-Cookie").split(";", -1)[0]);
    }

    public Reply get(String path) {
        return send("GET", path, "");
    }

    /** Single quotes in the body stand for double ones. */
    public Reply post(String path, String body) {
        return send("POST", path, body.replace('\'', '"'));
    }

    public Reply send(String method, String path, String body) {
        HttpResponse<String> response = exchange(method, path, body, HttpResponse.BodyHandlers.ofString());
        return new Reply(response.statusCode(), response.body(), response.headers());
    }

    public <T> HttpResponse<T> exchange(String method, String path, String body, HttpResponse.BodyHandler<T> reader) {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::setHeader);
        try {
            return http.send(request.build(), reader);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + path, e);
        }
    }

    /** Starts a run, and returns its path. */
    public String start(String body) {
        return "/api/runs/" + post("/api/runs", body).ok().path("id").asText();
    }

    /** Starts a run, and returns its path once it is at rest. */
    public String complete(String body) {
        String run = start(body);
        atRest(run);
        return run;
    }

    /** A run or a job, once it is no longer running. */
    public JsonNode atRest(String path) {
        return until(path, reply -> !reply.path("status").asText().equals("running"));
    }

    public JsonNode job(Reply begun) {
        return atRest("/api/jobs/" + begun.ok().path("id").asText());
    }

    public JsonNode until(String path, Predicate<JsonNode> condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        JsonNode reply = get(path).ok();
        while (!condition.test(reply)) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("waited in vain; the last reply was " + reply);
            }
            LockSupport.parkNanos(20_000_000);
            reply = get(path).ok();
        }
        return reply;
    }

    public EventReader follow(String path) {
        HttpResponse<InputStream> response = exchange("GET", path, "", HttpResponse.BodyHandlers.ofInputStream());
        if (response.statusCode() != 200) {
            throw new AssertionError(path + " answered " + response.statusCode());
        }
        return new EventReader(response.body());
    }
}
