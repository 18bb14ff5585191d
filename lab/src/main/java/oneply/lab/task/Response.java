package oneply.lab.task;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.run.Answered;

/** An item with the calls that answered it: one, or one for each question if the model takes no more at once. */
public record Response(Item item, List<Answered> calls) {
    public Response {
        calls = List.copyOf(calls);
    }

    /** One for each of the item's questions. */
    public List<Marked> marked() {
        List<Answer> answers = answers();
        return IntStream.range(0, answers.size())
                .mapToObj(i -> new Marked(
                        item, item.questions().get(i), item.expected().get(i), answers.get(i)))
                .toList();
    }

    boolean complete() {
        return answers().size() == item.questions().size();
    }

    private List<Answer> answers() {
        return calls.stream().flatMap(call -> call.reply().answers().stream()).toList();
    }
}
