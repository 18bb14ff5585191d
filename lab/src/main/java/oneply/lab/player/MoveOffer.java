package oneply.lab.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Seeds;
import oneply.rules.BareSan;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/**
 * What a model is shown at its turn in a game: every legal move if it has room, else the forcing ones first.
 *
 * @param moves in the order of the question's options
 */
public record MoveOffer(String state, List<Move> moves, Question.Choice question) {

    /** For a position with at least two legal moves. The same game and seed always give the same offer. */
    public static MoveOffer of(Game game, DecisionModel model, StateFormat format, long seed) {
        return of(game, game.position().legalMoves(), model, format, seed);
    }

    /** The same among two or more of the legal moves. */
    public static MoveOffer of(Game game, List<Move> among, DecisionModel model, StateFormat format, long seed) {
        return of(
                game.position(),
                among,
                history(game),
                model,
                format,
                seed,
                offer -> Request.of(offer.state(), offer.question()));
    }

    static MoveOffer of(
            Position position,
            List<Move> among,
            List<BareSan> history,
            DecisionModel model,
            StateFormat format,
            long seed,
            Function<MoveOffer, Request> request) {
        String state = format.write(position, history, model.declaration().historyPlies());
        List<Move> shuffled = new ArrayList<>(among);
        Seeds.shuffle(shuffled, Seeds.random(Seeds.derive(seed, position.key())));
        for (int size = Math.min(shuffled.size(), model.declaration().optionLimit()); ; size--) {
            List<Move> moves = size == shuffled.size() ? shuffled : capped(position, shuffled, size, seed);
            MoveOffer offer = new MoveOffer(state, moves, Questions.move(position, moves));
            if (size <= 2 || model.fits(request.apply(offer))) {
                return offer;
            }
        }
    }

    private static List<BareSan> history(Game game) {
        List<BareSan> history = new ArrayList<>();
        Position position = game.start();
        for (Move move : game.moves()) {
            history.add(San.bare(position, move));
            position = position.play(move);
        }
        return history;
    }

    private static List<Move> capped(Position position, List<Move> shuffled, int size, long seed) {
        List<Move> kept = new ArrayList<>(shuffled.stream()
                .sorted(Comparator.comparing(move -> !forcing(position, move)))
                .limit(size)
                .toList());
        // Again, or a late slot would mark a forcing move.
        Seeds.shuffle(kept, Seeds.random(Seeds.derive(seed, "kept " + position.key())));
        return kept;
    }

    private static boolean forcing(Position position, Move move) {
        return position.captured(move).isPresent()
                || position.givesCheck(move)
                || move.promotion() != null
                || position.isCastle(move);
    }
}
