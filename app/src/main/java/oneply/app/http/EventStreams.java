package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import oneply.app.Laboratory;
import oneply.app.server.access.Censor;
import oneply.app.server.access.RefusedException;
import oneply.app.server.live.Feed;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Status;
import oneply.lab.setting.Setting;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import oneply.store.journal.StoredEvent;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Server-sent events. Each watcher has its own thread and its own place in the journal, so it can hold up only itself. */
final class EventStreams {
    static final int MOST_OPEN = 1000;
    /** Further places, which visitors cannot take. */
    static final int FOR_MEMBERS = 200;

    private static final int PAGE = 500;
    private static final int RECENT = 256;
    private static final Duration LOOK_UP = Duration.ofMillis(500);

    private final Laboratory lab;
    private final Gate gate;
    private final Duration heartbeat;
    private final Semaphore places = new Semaphore(MOST_OPEN + FOR_MEMBERS);
    private final Semaphore visitorsPlaces = new Semaphore(MOST_OPEN);
    /** Visitors who watch the same run get the same events at the same time, and each is censored once. */
    private final Map<String, String> censored = new ConcurrentHashMap<>();

    private volatile boolean closing;

    record Filter(
            @Setting(help = "Begin after this event number.", byDefault = "0", min = 0)
            long after,

            @Setting(help = "Only these event types, joined by commas, such as moved,game-ended.") @Nullable
            String types,

            @Setting(help = "Only the events of this game or position.") @Nullable
            Long unit) {}

    private record Wish(
            long after, Set<String> types, @Nullable Long unit) {}

    EventStreams(Laboratory lab, Gate gate, Duration heartbeat) {
        this.lab = lab;
        this.gate = gate;
        this.heartbeat = heartbeat;
    }

    void follow(Call call) throws InterruptedException {
        Wish wish = wish(call);
        Feed feed = lab.readings().feed(lab.runs().show(call.id()));
        int visitors = call.who().visitor() ? 1 : 0;
        if (!visitorsPlaces.tryAcquire(visitors)) {
            throw full();
        } else if (!places.tryAcquire()) {
            visitorsPlaces.release(visitors);
            throw full();
        }
        try {
            // The last header keeps nginx from holding events back.
            call.http().contentType("text/event-stream; charset=utf-8").header("X-Accel-Buffering", "no");
            OutputStream out = call.http().res().getOutputStream();
            stream(call, feed, wish, out);
            // Before the place is free: a closing server waits for that, and would else cut off the reply's end.
            out.close();
        } catch (IOException gone) {
            // The watcher left, or read nothing for so long that the connection was closed. It can come back.
        } finally {
            places.release();
            visitorsPlaces.release(visitors);
        }
    }

    private static RefusedException full() {
        return new RefusedException(RefusedException.Reason.TOO_MANY, "Too many people are watching. Try again later.");
    }

    /** Gives the streams a moment to tell of runs that have just stopped, and ends the rest. */
    void close() throws InterruptedException {
        closing = true;
        var unused = places.tryAcquire(MOST_OPEN + FOR_MEMBERS, 2 * LOOK_UP.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void stream(Call call, Feed feed, Wish wish, OutputStream out) throws IOException, InterruptedException {
        send(out, "retry: 1000\n\n");
        long sent = wish.after();
        long spoke = System.nanoTime();
        while (true) {
            boolean last = closing;
            Feed.News news = feed.await(sent, heartbeat.compareTo(LOOK_UP) < 0 ? heartbeat : LOOK_UP);
            while (sent < news.through()) {
                long through = Math.min(news.through(), sent + PAGE);
                List<StoredEvent> events = feed.events(sent, through, wish.types(), wish.unit());
                if (!events.isEmpty()) {
                    send(out, messages(call, events));
                    spoke = System.nanoTime();
                }
                sent = through;
            }
            if (news.status() != Status.RUNNING) {
                send(out, "event: end\ndata: {\"status\":\"" + Json.label(news.status()) + "\"}\n\n");
                return;
            } else if (last && feed.await(sent, Duration.ZERO).status() == Status.RUNNING) {
                return;
            } else if (System.nanoTime() - spoke >= heartbeat.toNanos()) {
                send(out, ": still here\n\n");
                spoke = System.nanoTime();
            }
        }
    }

    private String messages(Call call, List<StoredEvent> events) {
        // A stream can outlast the sign-in that opened it.
        boolean visitor = call.who().visitor() || gate.identify(call.http()).visitor();
        StringBuilder text = new StringBuilder();
        for (StoredEvent event : events) {
            text.append("id: ").append(event.number()).append("\ndata: ");
            text.append(visitor ? forVisitors(event, call.censor(), events.size() < RECENT / 4) : event.line())
                    .append("\n\n");
        }
        return text.toString();
    }

    private String forVisitors(StoredEvent event, Censor censor, boolean live) {
        if (censored.size() > RECENT) {
            censored.clear();
        }
        String json = live ? censored.computeIfAbsent(event.json(), censor::json) : censor.json(event.json());
        return new StoredEvent(event.number(), event.type(), json).line();
    }

    private static void send(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    private static Wish wish(Call call) {
        Filter filter = call.query().read(Filter.class);
        String lastSeen = requireNonNullElse(call.http().header("Last-Event-ID"), "");
        if (!lastSeen.matches("\\d{0,18}")) {
            throw new BadInputException(
                    "Last-Event-ID must be the number of an event, not " + ChessInputException.quote(lastSeen));
        }
        String names = filter.types();
        Set<String> types = names == null ? Set.of() : Set.copyOf(List.of(names.split(",", -1)));
        if (!StoredRun.eventTypes().containsAll(types)) {
            throw new BadInputException(
                    "types must be among " + String.join(", ", new TreeSet<>(StoredRun.eventTypes())));
        }
        return new Wish(lastSeen.isEmpty() ? filter.after() : Long.parseLong(lastSeen), types, filter.unit());
    }
}
