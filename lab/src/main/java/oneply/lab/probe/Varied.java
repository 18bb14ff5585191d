package oneply.lab.probe;

import java.util.List;
import oneply.lab.decision.Question;
import oneply.lab.run.Event;
import org.jspecify.annotations.Nullable;

/** Every call that a probe makes about one posed position, in order, with the exact text of each. */
public record Varied(long unit, List<Call> calls) implements Event {

    /**
     * One request.
     *
     * @param step its name in the journal
     * @param arm null for the original request
     * @param slots where the arm moves outcomes about: for each outcome as asked, its index in the original; else null
     */
    public record Call(
            String step,
            @Nullable Arm arm,
            String state,
            List<Question> questions,
            @Nullable List<Integer> slots) {}
}
