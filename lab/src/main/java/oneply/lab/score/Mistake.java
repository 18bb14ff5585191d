package oneply.lab.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/**
 * A wrong move in a mate position.
 *
 * @param options the choice, the keys and the few most likely moves, most likely first
 * @param offered the size of the whole sheet
 * @param line one forced line, in UCI
 */
public record Mistake(
        long unit,
        String set,
        String id,
        String group,
        String fen,
        double confidence,
        List<Move> options,
        int offered,
        List<String> line) {
    static final Comparator<Mistake> MOST_CONFIDENT_FIRST =
            Comparator.comparingDouble(Mistake::confidence).reversed().thenComparingLong(Mistake::unit);
    private static final int LIKELIEST = 4;

    /** An offered move with the probability that it was given. */
    public record Move(
            String uci,
            String san,
            double probability,
            @Nullable Integer mateIn,
            boolean key,
            boolean chosen) {}

    static Mistake of(Trial trial) {
        Posed posed = trial.position();
        Answer.Given answer = (Answer.Given) trial.move();
        List<Integer> ranked = IntStream.range(0, posed.sheet().size())
                .boxed()
                .sorted(Comparator.comparing(answer.probabilities()::get).reversed())
                .toList();
        List<Move> shown = new ArrayList<>();
        for (int rank = 0; rank < ranked.size(); rank++) {
            int option = ranked.get(rank);
            double p = answer.probabilities().get(option);
            if ((rank < LIKELIEST && p > 0) || posed.isKey(option) || option == answer.choice()) {
                Posed.Offered move = posed.sheet().get(option);
                shown.add(new Move(
                        move.uci(), move.san(), p, move.mateIn(), posed.isKey(option), option == answer.choice()));
            }
        }
        return new Mistake(
                posed.unit(),
                posed.set(),
                posed.id(),
                posed.group(),
                posed.fen(),
                answer.confidence(),
                List.copyOf(shown),
                ranked.size(),
                posed.line());
    }
}
