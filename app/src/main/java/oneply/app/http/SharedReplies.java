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

    private static final class Slot {
        private @Nullable Object basis;
        private @Nullable Packed body;

        synchronized <B> Packed current(Call call, Supplier<B> source, Function<B, Object> reply) throws IOException {
            B now = source.get();
            if (body == null || !now.equals(basis)) {
                body = new Packed(call.json(reply.apply(now)));
                basis = now;
            }
            return body;
        }
    }

    /** {@code basis} is asked every time. The reply is built again whenever it differs, so none is ever out of date. */
    <B> void reply(Call call, Supplier<B> basis, Function<B, Object> reply) throws IOException {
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
