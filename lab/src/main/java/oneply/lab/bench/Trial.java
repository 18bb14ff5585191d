package oneply.lab.bench;

import java.util.List;
import java.util.function.Function;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Answered;
import org.jspecify.annotations.Nullable;

/**
 * One position with its answers, any of which may be {@link Answer#notAsked}. Latency, tokens and cost are totals over its answered calls, and null
 * where any of those is unknown; an unknown latency is NaN.
 */
public record Trial(
        Posed position,
        Answer move,
        Answer mate1,
        Answer depth,
        @Nullable String version,
        double latencyMs,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens,
        @Nullable Double costUsd) {

    /** Joins a position with its calls, which are in the order of its questions. */
    static Trial of(Posed position, List<Answered> calls) {
        List<Answer> answers =
                calls.stream().flatMap(call -> call.reply().answers().stream()).toList();
        Double input = total(calls, call -> call.reply().usage().inputTokens());
        Double output = total(calls, call -> call.reply().usage().outputTokens());
        return new Trial(
                position,
                answers.get(0),
                answers.size() > 1 ? answers.get(1) : Answer.notAsked(),
                answers.size() > 2 ? answers.get(2) : Answer.notAsked(),
                calls.stream()
                        .map(call -> call.reply().version())
                        .filter(v -> v != null)
                        .findFirst()
                        .orElse(null),
                Answered.latencyMs(calls),
                input == null ? null : input.longValue(),
                output == null ? null : output.longValue(),
                total(calls, Answered::costUsd));
    }

    /** Null for recorded answers. */
    public @Nullable Double knownLatencyMs() {
        return Double.isNaN(latencyMs) ? null : latencyMs;
    }

    public Trial withMove(Answer answer) {
        return new Trial(position, answer, mate1, depth, version, latencyMs, inputTokens, outputTokens, costUsd);
    }

    public void addTo(LabelTally labels) {
        labels.add(Questions.MOVE, move);
        labels.add(Questions.MATE1.name(), mate1);
        labels.add(Questions.DEPTH.name(), depth);
    }

    /** Whether the chosen move is a key. A refusal is wrong, and a quiet position has no right move. */
    public boolean correct() {
        return move instanceof Answer.Given given && position.isKey(given.choice());
    }

    private static @Nullable Double total(List<Answered> calls, Function<Answered, @Nullable Number> amount) {
        double total = 0;
        for (Answered call : calls) {
            Number value = amount.apply(call);
            if (value == null) {
                return null;
            }
            total += value.doubleValue();
        }
        return total;
    }
}
