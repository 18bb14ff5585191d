package oneply.app.http;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Visitors all get the same reply to the same address, so it is built, censored and compressed once for all of them. */
final class SharedReplies {
    private static final int MOST_KEPT = 256;

    private final Map<String, Slot> slots = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    /** A reply, what it was built from, and when the reading of that began. */
    private record Built(GzippedBody body, Object basis, long readAt) {}

    /** One request at a time looks for changes. All that arrived before it began to look take its answer together. */
    private static final class Slot {
        private @Nullable Built built;
        private boolean looking;

        <B> GzippedBody current(Call call, Supplier<B> basis, Function<B, Object> reply)
                throws IOException, InterruptedException {
            long arrived = System.nanoTime();
            Built known;
            synchronized (this) {
                while (looking && !readSince(arrived)) {
                    wait();
                }
                known = built;
                if (known != null && readSince(arrived)) {
                    return known.body();
                }
                looking = true;
            }
            try {
                long readAt = System.nanoTime();
                B now = basis.get();
                GzippedBody body = known != null && now.equals(known.basis())
                        ? known.body()
                        : new GzippedBody(call.json(reply.apply(now)));
                known = new Built(body, now, readAt);
                return body;
            } finally {
                publish(known);
            }
        }

        private synchronized boolean readSince(long time) {
            return built != null && built.readAt() - time > 0;
        }

        private synchronized void publish(@Nullable Built latest) {
            built = latest;
            looking = false;
            notifyAll();
        }
    }

    /** {@code basis} is read after the request arrives, and the reply is built again whenever it differs. */
    <B> void reply(Call call, Supplier<B> basis, Function<B, Object> reply) throws IOException, InterruptedException {
        if (call.who().visitor()) {
            slot(call.http().path() + "?" + call.http().queryString())
                    .current(call, basis, reply)
                    .send(call.http().contentType(Call.JSON));
        } else {
            call.reply(reply.apply(basis.get()));
        }
    }

    private synchronized Slot slot(String address) {
        Slot slot = slots.computeIfAbsent(address, first -> new Slot());
        if (slots.size() > MOST_KEPT) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }
}
