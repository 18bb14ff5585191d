package oneply.models.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a {@link FakeServer} does with one valid request. */
@FunctionalInterface
public interface Behaviour {
    Behaviour ANSWER = edited(reply -> {});

    /** Does the work, bills it, and hangs up without a word. */
    Behaviour DROP = (exchange, reply) -> {
        var unused = reply.get();
    };

    /** Says nothing until the server closes. */
    Behaviour STALL = (exchange, reply) -> Thread.sleep(Duration.ofMinutes(10).toMillis());

    /** Sends the headers at once, then a space now and again for ever. */
    Behaviour TRICKLE = (exchange, reply) -> stream(exchange, 1, 20);

    /** Sends spaces without end, as fast as they are read. */
    Behaviour FLOOD = (exchange, reply) -> stream(exchange, 1 << 16, 0);

    /** Promises a whole reply and hangs up halfway through. */
    Behaviour CUT_SHORT = (exchange, reply) -> {
        byte[] body = reply.get().toString().getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body, 0, body.length / 2);
        exchange.getResponseBody().flush();
        throw new IOException("hanging up");
    };

    /** Asking {@code reply} for the honest reply is what bills the call. */
    void respond(HttpExchange exchange, Supplier<ObjectNode> reply) throws IOException, InterruptedException;

    /** The honest reply, changed before it is sent. */
    static Behaviour edited(Consumer<ObjectNode> edit) {
        return (exchange, reply) -> {
            ObjectNode body = reply.get();
            edit.accept(body);
            status(200, body.toString()).respond(exchange, reply);
        };
    }

    static Behaviour status(int status, String body) {
        return (exchange, reply) -> {
            byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", body.startsWith("<") ? "text/html" : "application/json");
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        };
    }

    default Behaviour withHeader(String name, String value) {
        return (exchange, reply) -> {
            exchange.getResponseHeaders().set(name, value);
            respond(exchange, reply);
        };
    }

    private static void stream(HttpExchange exchange, int bytes, long pauseMillis)
            throws IOException, InterruptedException {
        exchange.sendResponseHeaders(200, 0);
        while (true) {
            exchange.getResponseBody().write(" ".repeat(bytes).getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
            Thread.sleep(pauseMillis);
        }
    }
}
