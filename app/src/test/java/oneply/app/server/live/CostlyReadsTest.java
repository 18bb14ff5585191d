package oneply.app.server.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import oneply.app.server.access.RefusedException;
import oneply.store.journal.Journal;
import oneply.store.journal.OwnedRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class CostlyReadsTest {
    private final CostlyReads queue = new CostlyReads(new CostlyReads.Room(1, 1), new CostlyReads.Room(1, 1), 10);
    private final AtomicInteger builds = new AtomicInteger();

    private static final class Somebody implements Requester {
        final CountDownLatch waiting = new CountDownLatch(1);
        final boolean visitor;
        volatile boolean left;

        Somebody(boolean visitor) {
            this.visitor = visitor;
        }

        @Override
        public boolean visitor() {
            return visitor;
        }

        @Override
        public boolean left() {
            waiting.countDown();
            return left;
        }
    }

    @Test
    void visitorsShareOneBuildAndAFullQueueRefusesOnlyTheirNewWork() throws Exception {
        assertThat(queue.get("kept", new Somebody(true), () -> "kept")).isEqualTo("kept");
        CompletableFuture<String> slow = new CompletableFuture<>();
        List<Future<Object>> same = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            Somebody visitor = new Somebody(true);
            same.add(ask("slow", visitor, () -> {
                builds.incrementAndGet();
                visitor.waiting.countDown();
                return slow.join();
            }));
        }
        Future<Object> queued = ask("queued", new Somebody(true), () -> "queued");

        assertThatThrownBy(() -> queue.get("new", new Somebody(true), () -> "new"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("busy");
        assertThat(queue.get("kept", new Somebody(true), () -> "again")).isEqualTo("kept");
        assertThat(queue.get("new", new Somebody(false), () -> "member's")).isEqualTo("member's");
        assertThat(queued).isNotDone();

        slow.complete("done");
        for (Future<Object> each : same) {
            assertThat(each.get()).isEqualTo("done");
        }
        assertThat(builds).hasValue(1);
        assertThat(queued.get()).isEqualTo("queued");
    }

    @Test
    void workStopsWhenTheLastWhoWaitsHasLeft(@TempDir Path home) throws Exception {
        try (Journal journal = new Journal(home, Clock.systemUTC(), "1", "1");
                OwnedRun run = journal.create("game", "")) {
            Supplier<Object> endless = () -> {
                while (run.stored().eventsAfter(0).isEmpty()) {
                    builds.incrementAndGet();
                }
                return "never";
            };
            Somebody first = new Somebody(true);
            Somebody second = new Somebody(true);
            Future<Object> building = ask("endless", first, endless);
            Future<Object> joined = ask("endless", second, endless);

            first.left = true;
            int reads = builds.get();
            while (builds.get() < reads + 10 && !building.isDone()) {
                Thread.sleep(1);
            }
            assertThat(building).isNotDone();
            second.left = true;

            assertThatThrownBy(joined::get).hasCauseInstanceOf(CancellationException.class);
            assertThatThrownBy(building::get).hasCauseInstanceOf(CancellationException.class);
            assertThat(queue.get("endless", new Somebody(true), () -> "afresh")).isEqualTo("afresh");
        }
    }

    @Test
    void aFileOverTheLimitGoesOnceNobodyIsSendingIt() throws Exception {
        Spool first = (Spool) queue.get(1, new Somebody(true), () -> Spool.of(out -> out.write(new byte[6])));
        assertThat(first.hold()).isTrue();
        queue.get(2, new Somebody(true), () -> Spool.of(out -> out.write(new byte[6])));

        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        first.copyTo(sent);
        first.close();

        assertThat(sent.size()).isEqualTo(6);
        assertThat(first.hold()).isFalse();
        queue.close();
    }

    /** Returns once the requester is waiting. */
    private Future<Object> ask(String key, Somebody who, Supplier<?> work) throws InterruptedException {
        FutureTask<Object> request = new FutureTask<>(() -> queue.get(key, who, work));
        new Thread(request).start();
        who.waiting.await();
        return request;
    }
}
