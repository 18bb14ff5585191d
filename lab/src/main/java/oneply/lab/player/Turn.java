package oneply.lab.player;

import java.util.List;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.run.Answered;
import oneply.rules.BareSan;
import oneply.rules.Game;

/**
 * What a player is given to pick a move.
 *
 * @param offerSeed the same throughout a run, so that a deterministic model meets the same options in the same game
 * @param lotSeed this turn's own
 */
public record Turn(Game game, List<BareSan> history, Asking asking, long offerSeed, long lotSeed, Calls calls) {

    /** Reaches a model through the run's budget and journal, and never asks for a committed answer again. */
    @FunctionalInterface
    public interface Calls {
        Answered ask(String step, DecisionModel model, Request request) throws InterruptedException;
    }
}
