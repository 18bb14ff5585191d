package oneply.models.hosted;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;

/** Reads a body within a size and a deadline. The JDK's own timeout stops counting once the headers are in. */
@SuppressWarnings("FutureReturnValueIgnored") // The client reads the outcome from getBody().
final class CappedBody implements HttpResponse.BodySubscriber<String> {
    static final int MOST_BYTES = 1 << 20;

    private final CompletableFuture<String> body = new CompletableFuture<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final long hangUpAt;

    /** The body passed {@link #MOST_BYTES}. */
    static final class TooLargeException extends IOException {}

    /** @param hangUpAt the body's length, if its connection is to be closed and not kept for another call; else -1 */
    CappedBody(long nanosLeft, long hangUpAt) {
        this.hangUpAt = hangUpAt;
        body.orTimeout(nanosLeft, TimeUnit.NANOSECONDS);
    }

    /** The body, if all of it has come. */
    Optional<String> whole() {
        return body.isDone() && !body.isCompletedExceptionally() ? Optional.of(body.join()) : Optional.empty();
    }

    @Override
    public CompletionStage<String> getBody() {
        return body;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        body.whenComplete((text, failure) -> {
            // The client has no other way to be told that a connection is not to be used again.
            if (failure != null || hangUpAt > 0) {
                subscription.cancel();
            }
        });
        subscription.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        for (ByteBuffer buffer : buffers) {
            if (buffer.remaining() > MOST_BYTES - bytes.size()) {
                body.completeExceptionally(new TooLargeException());
                return;
            }
            byte[] chunk = new byte[buffer.remaining()];
            buffer.get(chunk);
            bytes.writeBytes(chunk);
        }
        if (bytes.size() == hangUpAt) {
            onComplete();
        }
    }

    @Override
    public void onError(Throwable failure) {
        body.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
        body.complete(bytes.toString(StandardCharsets.UTF_8));
    }
}
