package oneply.lab.compare;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/**
 * A position that one run solved and the other did not.
 *
 * @param options the whole sheet, those that either run thought likeliest first
 * @param line one forced line, in UCI
 */
public record Disagreement(
        String set,
        String id,
        String group,
        boolean hard,
        String fen,
        Side first,
        Side second,
        List<Move> options,
        List<String> line) {

    /** A page of disagreements, those with the most confident wrong answer first. */
    public record Page(int total, int offset, List<Disagreement> items) {}

    /** What one run did: its choice in UCI, or why it refused. {@code unit} is the position's number in that run. */
    public record Side(
            long unit,
            boolean correct,
            @Nullable String choice,
            @Nullable String refusal) {}

    /** An offered move, with the probability that each run gave it; null for a refusal. */
    public record Move(
            String uci,
            String san,
            boolean key,
            @Nullable Integer mateIn,
            @Nullable Double first,
            @Nullable Double second) {

        public double highest() {
            return Math.max(first == null ? 0 : first, second == null ? 0 : second);
        }
    }

    static Disagreement of(Trial first, Trial second) {
        Posed posed = first.position();
        List<Move> options = IntStream.range(0, posed.sheet().size())
                .mapToObj(i -> {
                    Posed.Offered move = posed.sheet().get(i);
                    return new Move(
                            move.uci(),
                            move.san(),
                            posed.isKey(i),
                            move.mateIn(),
                            probability(first, move.uci()),
                            probability(second, move.uci()));
                })
                .sorted(Comparator.comparingDouble(Move::highest).reversed())
                .toList();
        return new Disagreement(
                posed.set(),
                posed.id(),
                posed.group(),
                posed.hard(),
                posed.fen(),
                side(first),
                side(second),
                options,
                posed.line());
    }

    private static Side side(Trial trial) {
        return new Side(
                trial.position().unit(),
                trial.correct(),
                trial.move() instanceof Answer.Given given
                        ? trial.position().sheet().get(given.choice()).uci()
                        : null,
                trial.move() instanceof Answer.Refusal refusal ? refusal.reason() : null);
    }

    private static @Nullable Double probability(Trial trial, String uci) {
        List<String> sheet =
                trial.position().sheet().stream().map(Posed.Offered::uci).toList();
        return trial.move() instanceof Answer.Given given
                ? given.probabilities().get(sheet.indexOf(uci))
                : null;
    }
}
