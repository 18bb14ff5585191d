package oneply.lab.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import org.jspecify.annotations.Nullable;

/** One position with its calls, and the replies so far. The calls are made one after another. */
record ProbedPosition(Posed posed, Varied varied, List<Reply> replies) {

    static ProbedPosition begin(Posed posed, Varied varied) {
        return new ProbedPosition(posed, varied, new ArrayList<>());
    }

    List<Varied.Call> unanswered() {
        return varied.calls().subList(replies.size(), varied.calls().size());
    }

    /** What an arm answered, with its outcomes put back in the original's order. A null arm is the original. */
    Optional<Answer> answer(@Nullable Arm arm, String question) {
        for (int i = 0; i < replies.size(); i++) {
            Varied.Call call = varied.calls().get(i);
            int index = call.questions().stream().map(Question::name).toList().indexOf(question);
            if (call.arm() == arm && index >= 0) {
                return Optional.of(restored(replies.get(i).answers().get(index), call.slots()));
            }
        }
        return Optional.empty();
    }

    private static Answer restored(Answer answer, @Nullable List<Integer> slots) {
        if (slots == null || !(answer instanceof Answer.Given given)) {
            return answer;
        }
        return Answer.Given.of(
                slots.get(given.choice()),
                IntStream.range(0, slots.size())
                        .mapToObj(original -> given.probabilities().get(slots.indexOf(original)))
                        .toList());
    }
}
