package oneply.engines.uci;

import java.time.Duration;

/**
 * How long an engine may take. The defaults are far beyond what a busy laptop needs: a false alarm ends a paid run.
 *
 * @param answer for any reply, the start included
 * @param perNode added to that for each node of a search
 */
public record Deadlines(Duration answer, Duration perNode) {
    public static final Deadlines DEFAULT = new Deadlines(Duration.ofSeconds(30), Duration.ofNanos(100_000));

    Duration search(long nodes) {
        return answer.plus(perNode.multipliedBy(nodes));
    }
}
