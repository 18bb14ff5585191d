package oneply.app.models;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Caller;
import oneply.models.local.Verification;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/**
 * What came of asking a model one question of each type, a call for each. It tests the connection, not the chess: any
 * valid answer passes.
 *
 * @param fault the cause and the remedy, if it did not answer
 * @param options the keys that the answer's indexes refer to
 * @param reply to the choice, as is the latency
 * @param costUsd of all the calls; null if unknown
 * @param verification null unless the model runs on this machine; a mismatch in it is a fault
 * @param questions up to the first that had no answer
 * @param int8 null unless a local model was compared at both precisions
 * @param int8Fault why that comparison could not be made
 */
public record ModelCheck(
        String model,
        boolean ok,
        @Nullable String fault,
        String fen,
        List<String> options,
        @Nullable Reply reply,
        double latencyMs,
        @Nullable Double costUsd,
        @Nullable Verification verification,
        List<Asked> questions,
        @Nullable Int8Shift int8,
        @Nullable String int8Fault) {

    /** One call of the check. Its reply is null if it failed. */
    public record Asked(
            String name,
            String type,
            List<String> outcomes,
            @Nullable Reply reply,
            double latencyMs) {}

    private static final String FEN = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";

    static ModelCheck of(DecisionModel model, @Nullable Verification verification) throws InterruptedException {
        Position position = Fen.parse(FEN);
        // Two of the keys differ only in case, which some servers reject.
        Question question = Questions.move(
                position,
                Stream.of("bxc3", "Bxc3", "Kf1", "b4")
                        .limit(model.declaration().optionLimit())
                        .map(san -> San.parse(position, san))
                        .toList());
        String state = StateFormat.BOARD.write(position);
        List<Asked> asked = new ArrayList<>();
        String fault = null;
        Double cost = 0.0;
        for (Question next : List.of(question, Questions.MATE1, Questions.DEPTH)) {
            Request request = Request.of(state, next);
            long start = System.nanoTime();
            Reply reply = null;
            try {
                reply = model.fits(request) ? model.decide(request) : null;
                fault = faultOf(reply);
            } catch (CallFailure failure) {
                fault = failure.getMessage();
            }
            asked.add(new Asked(next.name(), typeOf(next), next.outcomes(), reply, (System.nanoTime() - start) / 1e6));
            Double billed = reply == null
                    ? null
                    : Caller.costOf(reply.usage(), model.declaration().price());
            cost = cost == null || billed == null ? null : cost + billed;
            if (fault != null) {
                fault = asked.size() == 1
                        ? fault
                        : "It answers a choice, but not a " + typeOf(next)
                                + " question, so it cannot finish a benchmark. " + fault;
                break;
            }
        }
        if (fault == null && verification != null && verification.verdict() == Verification.Verdict.MISMATCH) {
            fault = verification.summary();
        }
        return new ModelCheck(
                model.declaration().name(),
                fault == null,
                fault,
                FEN,
                question.outcomes(),
                asked.get(0).reply(),
                asked.get(0).latencyMs(),
                cost,
                verification,
                asked,
                null,
                null);
    }

    ModelCheck withInt8(@Nullable Int8Shift shift, @Nullable String why) {
        return new ModelCheck(
                model, ok, fault, fen, options, reply, latencyMs, costUsd, verification, questions, shift, why);
    }

    private static String typeOf(Question question) {
        return question instanceof Question.Choice ? "choice" : question instanceof Question.Score ? "score" : "yes/no";
    }

    private static @Nullable String faultOf(@Nullable Reply reply) {
        if (reply == null) {
            return "Even this short question does not fit its window, so nothing was sent. Check the declared window.";
        }
        return reply.answers().get(0) instanceof Answer.Refusal refusal
                ? "It was reached, but " + refusal.reason() + ". In a benchmark that counts as wrong."
                : null;
    }
}
