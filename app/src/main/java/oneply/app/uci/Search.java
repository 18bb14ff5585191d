package oneply.app.uci;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import oneply.lab.fault.OneplyException;
import org.jspecify.annotations.Nullable;

/** One {@code go}, which ends in exactly one {@code bestmove}. */
final class Search {
    private final Callable<SearchResult> question;
    private final Replies replies;
    private final int variations;
    private boolean withheld;
    private boolean over;
    private @Nullable Future<?> call;
    private @Nullable SearchResult result;

    /** An infinite search shows its probabilities at once, but withholds its move until {@code stop}. */
    Search(Callable<SearchResult> question, Replies replies, int variations, boolean infinite) {
        this.question = question;
        this.replies = replies;
        this.variations = variations;
        this.withheld = infinite;
    }

    synchronized void begin(ExecutorService thread) {
        if (call == null && !over) {
            call = thread.submit(this::ask);
        }
    }

    /** Ends with the model's move if that comes within the grace period, and otherwise with none. */
    synchronized void stop(Duration grace) throws InterruptedException {
        long deadline = System.nanoTime() + grace.toNanos();
        while (call != null && result == null && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        withheld = false;
        if (result == null) {
            result = new SearchResult.None("stopped before the model answered", false);
            if (call != null) {
                call.cancel(true);
                replies.describe(result, variations);
            }
        }
        finish(result);
    }

    private void ask() {
        try {
            arrive(question.call());
        } catch (Throwable fault) {
            // Whatever went wrong, the GUI is waiting for a bestmove.
            arrive(new SearchResult.None(
                    fault instanceof OneplyException ? String.valueOf(fault.getMessage()) : fault.toString(), true));
        }
    }

    private synchronized void arrive(SearchResult answer) {
        if (result == null) {
            result = answer;
            replies.describe(answer, variations);
            finish(answer);
            notifyAll();
        }
    }

    private void finish(SearchResult result) {
        if (!withheld && !over) {
            over = true;
            replies.bestMove(result);
        }
    }
}
