package oneply.app.kinds.bench;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.app.report.Ply;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.prompt.Rewording;
import oneply.lab.score.Grade;
import org.jspecify.annotations.Nullable;

/**
 * A scored position in full.
 *
 * @param provider further figures of the answer to the move question, such as its label mass
 * @param options in the order offered
 * @param mate1 the probability given to a mate in one; null if refused, as is {@code depth}
 * @param previous the unit before this one in the list that it was opened from
 */
public record PositionDetail(
        @JsonUnwrapped PositionRow row,
        @Nullable Integer mateIn,
        int legal,
        @Nullable Integer regret,
        @Nullable Boolean abstained,
        Abstention.@Nullable Source abstainSource,
        Answer.@Nullable Fitted fitted,
        @Nullable String refusal,
        Map<String, Double> provider,
        List<OfferedMove> options,
        List<Ply> line,
        @Nullable Double mate1,
        @Nullable List<Double> depth,
        double chance,
        double checkSpotter,
        double fewestReplies,
        double instinct,
        @Nullable Double latencyMs,
        @Nullable Double costUsd,
        String state,
        List<Question> questions,
        @Nullable Long previous,
        @Nullable Long next) {

    /** The probability is null if the model refused, and {@code inPredictionSet} if it gave no set. */
    public record OfferedMove(
            String uci,
            String san,
            @Nullable Double probability,
            @Nullable Integer mateIn,
            boolean key,
            boolean chosen,
            @Nullable Boolean inPredictionSet) {}

    static PositionDetail of(Trial trial, BenchSettings settings, @Nullable Long previous, @Nullable Long next) {
        Posed posed = trial.position();
        Grade grade = Grade.of(trial, settings);
        Abstention abstention = grade.abstention();
        Reply.Asked read = Rewording.of(settings.declaration().prompt(), posed.state(), posed.questions());
        return new PositionDetail(
                PositionRow.of(trial),
                posed.mateIn(),
                posed.legalMoves(),
                grade.regret(),
                abstention == null ? null : abstention.abstained(),
                abstention == null ? null : abstention.source(),
                trial.move() instanceof Answer.Given given ? given.fitted() : null,
                trial.move().asked() && trial.move() instanceof Answer.Refusal refusal ? refusal.reason() : null,
                trial.move() instanceof Answer.Given given ? given.provider() : Map.of(),
                IntStream.range(0, posed.sheet().size())
                        .mapToObj(option -> offered(trial, option))
                        .toList(),
                Ply.line(posed.fen(), posed.line()),
                trial.mate1() instanceof Answer.Given given
                        ? given.probabilities().get(Question.YesNo.YES)
                        : null,
                trial.depth() instanceof Answer.Given given ? given.probabilities() : null,
                posed.chance(),
                posed.checkSpotter(),
                posed.fewestReplies(),
                posed.instinctScore(),
                trial.knownLatencyMs(),
                trial.costUsd(),
                read.state(),
                read.questions(),
                previous,
                next);
    }

    private static OfferedMove offered(Trial trial, int option) {
        Posed.Offered move = trial.position().sheet().get(option);
        Answer.Given answer = trial.move() instanceof Answer.Given given ? given : null;
        List<Integer> set = answer == null ? null : answer.predictionSet();
        return new OfferedMove(
                move.uci(),
                move.san(),
                answer == null ? null : answer.probabilities().get(option),
                move.mateIn(),
                trial.position().isKey(option),
                answer != null && answer.choice() == option,
                set == null ? null : set.contains(option));
    }
}
