package oneply.lab.grade;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.prompt.Rewording;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/**
 * A graded position in full, as screens and reports show it.
 *
 * @param chosen null if the model refused, and likewise {@code confidence}
 * @param winLoss of the chosen move, as are {@code cpLoss} and {@code mark}; after a refusal, of the worst option
 * @param best the engine's move, which a cap may have kept from the options
 * @param options the likeliest first
 * @param state what the model read of the position
 */
public record GradeRow(
        long unit,
        String set,
        String id,
        String fen,
        @Nullable GradedMove chosen,
        @Nullable Double confidence,
        @Nullable String refusal,
        double winLoss,
        int cpLoss,
        @Nullable MoveMark mark,
        GradedMove best,
        int legalMoves,
        List<GradedMove> options,
        String state,
        String instructions) {

    /**
     * One move. Its score and win percentage are from the mover's side.
     *
     * @param probability null if it was not offered, or the model refused
     */
    public record GradedMove(
            String uci,
            String san,
            @Nullable Double probability,
            Eval score,
            double winPercent,
            double winLoss,
            @Nullable MoveMark mark) {}

    public static GradeRow of(GradedPosition graded, ModelDeclaration model) {
        GradeOffer offer = graded.offer();
        Answer.Given given = graded.given();
        Position position = Fen.parse(graded.fen());
        List<GradedMove> options = IntStream.range(0, offer.options().size())
                .mapToObj(i -> move(
                        position,
                        offer.scores(),
                        offer.options().get(i),
                        given == null ? null : given.probabilities().get(i)))
                .toList();
        MoveGrade grade = graded.grade();
        Reply.Asked read = Rewording.of(model.prompt(), offer.state(), List.of(offer.question()));
        GradedMove chosen = given == null ? null : options.get(given.choice());
        String best =
                chosen != null && grade.best() ? chosen.uci() : offer.scores().bestMove();
        int bestAt = offer.options().indexOf(best);
        return new GradeRow(
                offer.unit(),
                offer.set(),
                offer.id(),
                graded.fen(),
                chosen,
                given == null ? null : given.confidence(),
                graded.refusal(),
                grade.winLoss(),
                grade.cpLoss(),
                grade.mark(),
                bestAt < 0 ? move(position, offer.scores(), best, null) : options.get(bestAt),
                offer.scores().moves().size(),
                options.stream()
                        .sorted(Comparator.comparingDouble(
                                        (GradedMove move) -> -Objects.requireNonNullElse(move.probability(), 0.0))
                                .thenComparing(move -> !move.equals(chosen)))
                        .toList(),
                read.state(),
                read.questions().get(0).instructions());
    }

    private static GradedMove move(Position position, MoveScores scores, String uci, @Nullable Double probability) {
        MoveGrade grade = MoveGrade.of(scores, uci);
        return new GradedMove(
                uci,
                San.marked(position, position.parseUci(uci)).text(),
                probability,
                scores.of(uci),
                scores.of(uci).winPercent(),
                grade.winLoss(),
                grade.mark());
    }
}
