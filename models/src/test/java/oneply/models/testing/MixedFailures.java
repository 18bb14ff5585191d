package oneply.models.testing;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** A script for {@link FakeServer#behaving}: one call in five fails, in any of the ways that are worth a retry. */
public final class MixedFailures implements IntFunction<Behaviour> {
    private static final List<Behaviour> WAYS = List.of(
            ErrorReply.TYPESAFE_RATE,
            ErrorReply.TYPESAFE_RATE.withHeader("Retry-After-Ms", "30"),
            ErrorReply.TYPESAFE_OVERLOADED,
            ErrorReply.OPENAI_FAULT,
            ErrorReply.REQUEST_TIMEOUT,
            ErrorReply.HTML_502,
            ErrorReply.HTML_200,
            Behaviour.DROP,
            Behaviour.CUT_SHORT,
            Behaviour.STALL,
            Behaviour.TRICKLE);

    @Override
    public Behaviour apply(int call) {
        SplittableRandom random = new SplittableRandom(call);
        return random.nextDouble() < 0.2 ? WAYS.get(random.nextInt(WAYS.size())) : Behaviour.ANSWER;
    }
}
