package oneply.engines.uci;

import java.util.Optional;
import java.util.StringTokenizer;
import oneply.lab.engine.Eval;
import org.jspecify.annotations.Nullable;

/**
 * An {@code info} line that reports on a search.
 *
 * @param rank its {@code multipv}, from 1
 * @param move the first of its variation
 * @param score null if it gives none, or only a bound
 */
record Info(
        int depth,
        int rank,
        @Nullable Long nodes,
        @Nullable String move,
        @Nullable Eval score) {

    /** Empty for other lines, and for those that only say what is being searched now. */
    static Optional<Info> parse(String line) {
        StringTokenizer words = new StringTokenizer(line);
        if (!words.hasMoreTokens() || !words.nextToken().equals("info")) {
            return Optional.empty();
        }
        int depth = -1;
        int rank = 1;
        Long nodes = null;
        String move = null;
        Eval score = null;
        try {
            while (move == null && words.hasMoreTokens()) {
                String word = words.nextToken();
                if (word.equals("string") || word.equals("currmove")) {
                    return Optional.empty();
                } else if (words.hasMoreTokens()) {
                    switch (word) {
                        case "depth" -> depth = Integer.parseInt(words.nextToken());
                        case "multipv" -> rank = Integer.parseInt(words.nextToken());
                        case "nodes" -> nodes = Long.parseLong(words.nextToken());
                        case "cp" -> score = Eval.ofCp(Integer.parseInt(words.nextToken()));
                        case "mate" -> score = Eval.ofMate(Integer.parseInt(words.nextToken()));
                        case "lowerbound", "upperbound" -> score = null;
                        case "pv" -> move = words.nextToken();
                        default -> {}
                    }
                }
            }
        } catch (NumberFormatException garbled) {
            return Optional.empty();
        }
        return depth < 0 ? Optional.empty() : Optional.of(new Info(depth, rank, nodes, move, score));
    }

    /** A line printed when the budget ran out may name a depth that was only begun. */
    boolean within(long budget) {
        return nodes == null || nodes < budget;
    }
}
