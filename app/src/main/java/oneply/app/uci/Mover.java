package oneply.app.uci;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.player.MoveOffer;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Answered;
import oneply.lab.run.Caller;
import oneply.lab.run.Event;
import oneply.lab.run.Halt;
import oneply.lab.run.Limits;
import oneply.lab.run.RunContext;
import oneply.lab.run.RunLog;
import oneply.lab.run.Seeds;
import oneply.lab.run.Status;
import oneply.rules.Game;
import oneply.rules.Move;

/** Asks a model for moves as a game does, with retries, and within limits that span the whole process. */
final class Mover {
    private final DecisionModel model;
    private final StateFormat format;
    private final long seed;
    private final Caller caller;
    private long asked;

    Mover(DecisionModel model, StateFormat format, long seed, Limits limits) {
        limits.requireEnforceable(model.declaration());
        this.model = model;
        this.format = format;
        this.seed = seed;
        this.caller = RunContext.unattended(new NoLog(), limits).caller();
    }

    /** Chooses among {@code allowed}, or among all moves if that is empty. For one thread at a time. */
    SearchResult choose(Game game, List<String> allowed) throws InterruptedException {
        List<Move> legal = game.position().legalMoves();
        List<Move> wanted = legal.stream()
                .filter(move -> allowed.isEmpty() || allowed.contains(move.uci()))
                .toList();
        if (wanted.isEmpty()) {
            return new SearchResult.None(
                    legal.isEmpty() ? "the game is over" : "none of the searchmoves is legal", false);
        } else if (wanted.size() == 1) {
            return new SearchResult.Forced(game.position(), wanted.get(0));
        }
        MoveOffer offer = MoveOffer.of(game, wanted, model, format, seed);
        long lots = Seeds.derive(
                seed, "lots " + game.plies() + " " + game.position().key());
        Request request = new Request(offer.state(), List.of(offer.question()), Request.DEFAULT_ALPHA, lots);
        try {
            Answered answered = caller.ask(asked++, "move", model, request);
            Answer answer = answered.reply().answers().get(0);
            if (!(answer instanceof Answer.Given given)) {
                return new SearchResult.None("the model refused: " + ((Answer.Refusal) answer).reason(), false);
            }
            return new SearchResult.Chosen(
                    game.position(), ranked(offer.moves(), given), answered.latencyMs(), given.abstain());
        } catch (Halt halt) {
            return new SearchResult.None(
                    String.valueOf(halt.getMessage()), halt.outcome().status() == Status.FAILED);
        }
    }

    private static List<SearchResult.Weighed> ranked(List<Move> offered, Answer.Given answer) {
        return IntStream.range(0, offered.size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(i -> i != answer.choice())
                        .thenComparing(i -> -answer.probabilities().get(i)))
                .map(i -> new SearchResult.Weighed(
                        offered.get(i), answer.probabilities().get(i)))
                .toList();
    }

    /** A tournament may last for days, and nothing here is ever read back. */
    private static final class NoLog implements RunLog {
        @Override
        public void commit(Event event) {}

        @Override
        public void stage(Event event) {}

        @Override
        public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {}
    }
}
