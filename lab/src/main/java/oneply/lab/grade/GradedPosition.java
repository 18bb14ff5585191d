package oneply.lab.grade;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.run.Answered;
import oneply.lab.run.EventSource;
import oneply.lab.sets.PositionSet;
import oneply.lab.stats.KendallTau;
import org.jspecify.annotations.Nullable;

/**
 * A position with the model's answer, and what each option loses.
 *
 * @param grades in the order of the options
 */
public record GradedPosition(GradeOffer offer, Answered call, List<MoveGrade> grades) {

    static GradedPosition of(GradeOffer offer, Answered call) {
        Eval best = offer.scores().best();
        return new GradedPosition(
                offer,
                call,
                offer.options().stream()
                        .map(uci -> MoveGrade.of(best, offer.scores().of(uci)))
                        .toList());
    }

    /** The answered positions of a run, in the order in which they were drawn. */
    public static List<GradedPosition> all(EventSource events) {
        return GradedPositions.read(events).answered();
    }

    public String fen() {
        return offer.scores().fen();
    }

    /** Equal for positions of one game. */
    public String game() {
        return offer.set() + "/" + PositionSet.gameOf(offer.id());
    }

    /** Null if the model refused. */
    public Answer.@Nullable Given given() {
        return call.reply().answers().get(0) instanceof Answer.Given given ? given : null;
    }

    @Nullable
    String refusal() {
        return call.reply().answers().get(0) instanceof Answer.Refusal refusal ? refusal.reason() : null;
    }

    /** That of the chosen move. A refusal counts as the worst move on offer, so refusing never pays. */
    public MoveGrade grade() {
        Answer.Given given = given();
        if (given != null) {
            return grades.get(given.choice());
        }
        MoveScores scores = offer.scores();
        return MoveGrade.of(
                scores.best(),
                Collections.min(offer.options().stream().map(scores::of).toList()));
    }

    public double winLoss() {
        return grade().winLoss();
    }

    /** The loss if the move were drawn by the model's own probabilities. */
    public double expectedLoss() {
        Answer.Given given = given();
        return given == null
                ? winLoss()
                : IntStream.range(0, grades.size())
                        .mapToDouble(i ->
                                given.probabilities().get(i) * grades.get(i).winLoss())
                        .sum();
    }

    /** Between the probabilities and the scores of the options. Empty for a refusal, or if either are all equal. */
    public OptionalDouble tau() {
        Answer.Given given = given();
        return given == null
                ? OptionalDouble.empty()
                : KendallTau.of(
                        given.probabilities().stream().mapToDouble(p -> p).toArray(),
                        offer.options().stream()
                                .mapToDouble(uci -> offer.scores().of(uci).rank())
                                .toArray());
    }

    boolean capped() {
        return grades.size() < offer.scores().moves().size();
    }

    /** What the best of the options loses, which no choice could have saved. */
    public double capLoss() {
        return grades.stream().mapToDouble(MoveGrade::winLoss).min().orElseThrow();
    }

    Quality.Pick pick() {
        return new Quality.Pick(game(), List.of(grade()));
    }

    public Quality.Pick pick(String rival) {
        return new Quality.Pick(
                game(),
                requireNonNull(offer.rivals().get(rival), rival).stream()
                        .map(grades::get)
                        .toList());
    }
}
