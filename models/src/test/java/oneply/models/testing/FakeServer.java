package oneply.models.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Request;

/**
 * A decision server on the loopback interface. It rejects what the real one rejects, rounds and bills as it does, and
 * misbehaves on demand. Its settings may change while it runs. Closing it fails the test if a request was malformed.
 */
public final class FakeServer implements AutoCloseable {
    /** The key that the vendors' dialects accept. */
    public static final String KEY = "sk-fake-Zq7/Vb2+Lm9Xw4Rt8Kp1Yd6Hs3";

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Dialect dialect;
    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Received> received = new ArrayList<>();
    private final List<String> violations = new CopyOnWriteArrayList<>();
    private final AtomicLong billedTokens = new AtomicLong();
    private volatile Function<Request, List<Answer>> model = FakeServer::arbitrary;
    private volatile IntFunction<Behaviour> script = call -> Behaviour.ANSWER;
    private volatile IntFunction<String> version;
    private volatile Function<JsonNode, List<String>> schema = body -> List.of();
    private volatile Duration latency = Duration.ZERO;

    /** One request, with its arrival by {@link System#nanoTime}. */
    public record Received(String path, Headers headers, JsonNode body, long nanos) {}

    static {
        // Or each reply waits 40 ms for an acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private FakeServer(Dialect dialect) throws IOException {
        this.dialect = dialect;
        this.version = call -> dialect.version;
        this.http =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 512);
    }

    public static FakeServer start(Dialect dialect) {
        try {
            FakeServer server = new FakeServer(dialect);
            server.http.setExecutor(server.threads);
            server.http.createContext("/", server::handle);
            server.http.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Answers by this function. It sees what crossed the wire, so the request's seed is always 0. */
    public FakeServer answering(Function<Request, List<Answer>> answers) {
        model = answers;
        return this;
    }

    /** Treats each call by its number, counted from 1 since the server started. */
    public FakeServer behaving(IntFunction<Behaviour> byCall) {
        script = byCall;
        return this;
    }

    public FakeServer always(Behaviour behaviour) {
        return behaving(call -> behaviour);
    }

    public FakeServer servingVersion(IntFunction<String> byCall) {
        version = byCall;
        return this;
    }

    public FakeServer taking(Duration eachCall) {
        latency = eachCall;
        return this;
    }

    /** Also holds each request to a schema, which returns the violations. */
    public FakeServer validating(Function<JsonNode, List<String>> requestSchema) {
        schema = requestSchema;
        return this;
    }

    public Dialect dialect() {
        return dialect;
    }

    /** The scheme, host and port. */
    public String origin() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    public String url() {
        return origin() + dialect.route;
    }

    /** Points both {@code jev} and {@code openai} at this server, so that no test can reach a real one. */
    public Map<String, String> environment() {
        return Map.of(
                "TYPESAFE_API_KEY",
                KEY,
                "TYPESAFE_BASE_URL",
                origin(),
                "OPENAI_API_KEY",
                KEY,
                "OPENAI_BASE_URL",
                origin() + "/v1");
    }

    public synchronized List<Received> received() {
        return List.copyOf(received);
    }

    public synchronized int calls() {
        return received.size();
    }

    /** The input tokens of every call on which the model worked, whether or not its reply arrived. */
    public long billedTokens() {
        return billedTokens.get();
    }

    @Override
    public void close() {
        threads.shutdownNow();
        http.stop(0);
        if (!violations.isEmpty()) {
            throw new AssertionError("malformed requests: " + violations);
        }
    }

    /** Skewed probabilities that depend only on the state and the question, so that rounding leaves zeros and ties. */
    public static List<Answer> arbitrary(Request request) {
        List<Answer> answers = new ArrayList<>();
        request.questions().forEach(question -> {
            SplittableRandom random = new SplittableRandom((request.state() + question.name()).hashCode());
            answers.add(Answer.Given.mostLikely(question.outcomes().stream()
                    .map(key -> Math.exp(6 * random.nextDouble()))
                    .toList()));
        });
        return answers;
    }

    private synchronized int record(HttpExchange exchange, JsonNode body) {
        received.add(new Received(
                exchange.getRequestURI().toString(), exchange.getRequestHeaders(), body, System.nanoTime()));
        return received.size();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try {
            serve(exchange, JSON.readTree(exchange.getRequestBody().readAllBytes()));
        } catch (JsonProcessingException | RuntimeException e) {
            if (!threads.isShutdown()) {
                violations.add(e.toString());
            }
            exchange.sendResponseHeaders(422, -1);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
        exchange.close();
    }

    private void serve(HttpExchange exchange, JsonNode body) throws IOException, InterruptedException {
        // The server's own work is part of its latency, and not on top of it.
        long due = System.nanoTime() + latency.toNanos();
        int call = record(exchange, body);
        Optional<Behaviour> turnedAway = atTheDoor(exchange);
        if (turnedAway.isPresent()) {
            turnedAway.get().respond(exchange, JSON::createObjectNode);
            return;
        }
        List<String> faults = schema.apply(body);
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(faults.toString());
        }
        Asked asked = Asked.read(dialect, body);
        List<Answer> answers = model.apply(asked.request());
        TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
        exchange.getResponseHeaders()
                .set(dialect == Dialect.TYPESAFE ? "x-typesafe-request-id" : "x-request-id", "req-" + call);
        asked.rejection()
                .or(() -> refusal(answers))
                .orElseGet(() -> script.apply(call))
                .respond(exchange, () -> reply(asked, answers, call));
    }

    private ObjectNode reply(Asked asked, List<Answer> answers, int call) {
        billedTokens.addAndGet(asked.inputTokens());
        return new Replies(asked, answers, version.apply(call)).write();
    }

    private Optional<Behaviour> atTheDoor(HttpExchange exchange) {
        if (!exchange.getRequestMethod().equals("POST")
                || !exchange.getRequestURI().getPath().equals(dialect.route)) {
            return Optional.of(Behaviour.status(404, "{\"detail\": \"Not Found\"}"));
        }
        String given = exchange.getRequestHeaders().getFirst("Authorization");
        if (!dialect.preset.isEmpty() || ("Bearer " + KEY).equals(given)) {
            return Optional.empty();
        }
        return Optional.of(
                dialect == Dialect.OPENAI
                        ? ErrorReply.OPENAI_BAD_KEY
                        : given == null ? ErrorReply.TYPESAFE_NO_KEY : ErrorReply.TYPESAFE_BAD_KEY);
    }

    /** Only OpenAI has an answer for a refusal. OpenRouter's way stands in for the others. */
    private Optional<Behaviour> refusal(List<Answer> answers) {
        return dialect != Dialect.OPENAI && answers.stream().anyMatch(Answer.Refusal.class::isInstance)
                ? Optional.of(Behaviour.status(
                        502, "{\"error\": {\"code\": 502, \"message\": \"The model refused to answer\"}}"))
                : Optional.empty();
    }
}
