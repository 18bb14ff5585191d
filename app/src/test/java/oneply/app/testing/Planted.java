package oneply.app.testing;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.run.Seeds;
import oneply.models.testing.FakeServer;

/** Models with a known effect, for a {@link FakeServer} to serve. They see only what crossed the wire. */
public final class Planted {
    private Planted() {}

    public static Function<Request, List<Answer>> following(Rule rule) {
        return moving(request -> move(rule, request, 0));
    }

    public static Function<Request, List<Answer>> likingTheFirstSlot() {
        return moving(request -> sure(0, request, 0.5));
    }

    /** Always about 95% sure: in truth it mates or checks where it can, and is right far less often. */
    public static Function<Request, List<Answer>> overconfident() {
        return moving(request -> {
            Answer.Given ties = move(Rule.FEWEST_REPLIES, request, 0);
            double sharpness = 6 + 2 * lots(request, 1).nextDouble();
            return Answer.Given.mostLikely(IntStream.range(
                            0, ties.probabilities().size())
                    .mapToObj(i -> Math.exp(
                            i == ties.choice()
                                    ? sharpness
                                    : 2 * lots(request, 2 + i).nextDouble()))
                    .toList());
        });
    }

    /** Plays like one-ply half the time, and else at random. Copies differ only in their seeds. */
    public static Function<Request, List<Answer>> noisy(long seed) {
        return moving(request -> move(lots(request, seed).nextBoolean() ? Rule.ONE_PLY : Rule.RANDOM, request, seed));
    }

    /** Answers any question as the solver would this often, and else at random. Copies differ only in their seeds. */
    public static Function<Request, List<Answer>> knowing(double share, long seed) {
        return request -> {
            long lot = Seeds.derive(
                    seed, request.state() + request.questions().get(0).instructions());
            Rule rule = Seeds.random(lot).nextDouble() < share ? Rule.SOLVER : Rule.RANDOM;
            return Baseline.of(rule)
                    .decide(new Request(request.state(), request.questions(), 0.1, lot))
                    .answers();
        };
    }

    private static Function<Request, List<Answer>> moving(Function<Request, Answer> move) {
        return request -> IntStream.range(0, request.questions().size())
                .mapToObj(i -> request.questions().get(i) instanceof Question.Choice choice
                        ? move.apply(Request.of(request.state(), choice))
                        : FakeServer.arbitrary(request).get(i))
                .toList();
    }

    private static Answer.Given move(Rule rule, Request request, long seed) {
        Request seeded = new Request(request.state(), request.questions(), 0.1, Seeds.derive(seed, request.state()));
        return (Answer.Given) Baseline.of(rule).decide(seeded).answers().get(0);
    }

    private static Answer sure(int choice, Request request, double confidence) {
        int options = request.questions().get(0).outcomes().size();
        return Answer.Given.of(
                choice,
                IntStream.range(0, options)
                        .mapToObj(i -> i == choice ? confidence : (1 - confidence) / (options - 1))
                        .toList());
    }

    private static Random lots(Request request, long seed) {
        return Seeds.random(Seeds.derive(Seeds.derive(seed, request.state()), "planted"));
    }
}
