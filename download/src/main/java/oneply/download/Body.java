package oneply.download;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A response's body, read piece by piece. Unlike the JDK's stream, it has a deadline and heeds an interrupt. */
final class Body implements Flow.Subscriber<List<ByteBuffer>>, AutoCloseable {
    private static final int PIECES_AHEAD = 16;

    private record Arrival(
            @Nullable List<ByteBuffer> piece, @Nullable Throwable failure) {}

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private volatile boolean closed;

    /** Null at the end. */
    @Nullable
    List<ByteBuffer> next(Duration stall) throws IOException, InterruptedException {
        Arrival arrival = arrivals.poll(stall.toMillis(), TimeUnit.MILLISECONDS);
        if (arrival == null) {
            throw new IOException("nothing arrived for " + stall.toMillis() / 1000.0 + " s");
        } else if (arrival.failure() != null) {
            throw new IOException("the connection broke", arrival.failure());
        } else if (arrival.piece() != null) {
            subscription.join().request(1);
        }
        return arrival.piece();
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription.complete(given);
        if (closed) {
            given.cancel();
        } else {
            given.request(PIECES_AHEAD);
        }
    }

    @Override
    public void onNext(List<ByteBuffer> piece) {
        arrivals.add(new Arrival(piece, null));
    }

    @Override
    public void onError(Throwable failure) {
        arrivals.add(new Arrival(null, failure));
    }

    @Override
    public void onComplete() {
        arrivals.add(new Arrival(null, null));
    }

    @Override
    public void close() {
        closed = true;
        if (subscription.isDone()) {
            subscription.join().cancel();
        }
    }
}
