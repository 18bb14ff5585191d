package oneply.lab.grade;

import java.util.List;
import java.util.Map;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.engine.MoveScores;
import oneply.lab.player.MoveOffer;
import oneply.lab.run.Event;
import oneply.lab.run.Seeds;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * A position as it was put to the model, with all that its answer is graded by. Only {@code state} and
 * {@code question} were sent.
 *
 * @param options the offered moves in UCI, in the order of the question's options
 * @param rivals for each rival, the options among which it would draw lots, by their index
 */
public record GradeOffer(
        long unit,
        String set,
        String id,
        MoveScores scores,
        List<String> options,
        Map<String, List<Integer>> rivals,
        String state,
        Question question)
        implements Event {

    /** The options depend on the position, the seed and the model's room; never on the scores. */
    public static GradeOffer of(
            long unit, String set, String id, MoveScores scores, DecisionModel model, GradeDesign design) {
        Position position = Fen.parse(scores.fen());
        MoveOffer offer = offer(position, model, design);
        return new GradeOffer(
                unit,
                set,
                id,
                scores,
                offer.moves().stream().map(Move::uci).toList(),
                Rivals.picks(position, offer.moves(), scores),
                offer.state(),
                offer.question());
    }

    /** All that reaches the model. */
    public Request request(long seed) {
        return new Request(state, List.of(question), Request.DEFAULT_ALPHA, Seeds.derive(seed, "lots " + scores.fen()));
    }

    static MoveOffer offer(Position position, DecisionModel model, GradeDesign design) {
        return MoveOffer.of(Game.from(position), model, design.format(), Seeds.derive(design.seed(), "options"));
    }
}
