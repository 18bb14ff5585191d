package oneply.lab.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.player.Asking;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.Turn;
import oneply.lab.run.Estimate;
import oneply.lab.run.Seeds;
import oneply.rules.BareSan;
import oneply.rules.Color;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.San;

/** What games would cost, judged from the requests along one game of random moves. */
public final class GameEstimate {
    /** Weak players play long games: evenly matched ones average about this many moves each. */
    private static final int MOVES_EACH = 75;

    private static final Turn.Calls NO_CALLS = (step, model, request) -> {
        throw new IllegalStateException("a dry run calls nothing");
    };

    private GameEstimate() {}

    public static Estimate of(Player white, Player black, Opening opening, Asking asking, long seed, int games) {
        String basis =
                "a guess: " + (games == 1 ? "one game" : games + " games") + " of " + MOVES_EACH + " moves a side";
        Color first = opening.game().position().turn();
        Estimate total = Estimate.nothing(basis);
        for (Color side : List.of(first, first.opposite())) {
            Player player = side == Color.WHITE ? white : black;
            ModelDeclaration model = player.setup().model();
            PlayerSetup opponent = (side == Color.WHITE ? black : white).setup();
            if (player instanceof ModelPlayer asked
                    && model != null
                    && player.setup().meteredAgainst(opponent)) {
                List<List<Forecast>> turns = sample(asked, side, opening.game(), asking, seed);
                if (!turns.isEmpty()) {
                    long calls = (long) games * MOVES_EACH * turns.get(0).size();
                    total = total.plus(
                            Estimate.of(turns.stream().flatMap(List::stream).toList(), calls, model.price(), basis));
                }
            }
        }
        return total;
    }

    private static List<List<Forecast>> sample(ModelPlayer player, Color side, Game book, Asking asking, long seed) {
        Random random = Seeds.random(seed);
        List<List<Forecast>> turns = new ArrayList<>();
        List<BareSan> history = new ArrayList<>();
        Game game = Game.from(book.start());
        while (game.ending().isEmpty() && turns.size() < MOVES_EACH) {
            List<Move> legal = game.position().legalMoves();
            boolean inBook = game.plies() < book.plies();
            if (!inBook && game.position().turn() == side && legal.size() > 1) {
                turns.add(player.forecast(new Turn(game, history, asking, seed, seed, NO_CALLS)));
            }
            Move move = inBook ? book.moves().get(game.plies()) : legal.get(random.nextInt(legal.size()));
            history.add(San.bare(game.position(), move));
            game = game.play(move);
        }
        return turns;
    }
}
