package oneply.lab.task;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Question;
import org.jspecify.annotations.Nullable;

/**
 * A state, questions about it, and their right answers. Only {@code state} and {@code questions} reach a model.
 *
 * @param twin the name that both items of a pair share
 * @param expected for each question, the indexes of its right outcomes
 * @param extra further fields as plain JSON values, kept for display and export
 */
public record Item(
        String id,
        @Nullable String group,
        @Nullable String twin,
        String state,
        List<Question> questions,
        List<List<Integer>> expected,
        Map<String, @Nullable Object> extra) {

    public Item {
        questions = List.copyOf(questions);
        expected = expected.stream().<List<Integer>>map(List::copyOf).toList();
        extra = Collections.unmodifiableMap(new LinkedHashMap<>(extra));
        if (questions.isEmpty() || expected.size() != questions.size()) {
            throw new IllegalArgumentException("item " + id + " needs questions, and a right answer to each");
        }
        for (int i = 0; i < questions.size(); i++) {
            int outcomes = questions.get(i).outcomes().size();
            if (expected.get(i).isEmpty() || expected.get(i).stream().anyMatch(at -> at < 0 || at >= outcomes)) {
                throw new IllegalArgumentException("item " + id + " expects " + expected.get(i) + " of " + outcomes
                        + " outcomes for " + questions.get(i).name());
            }
        }
    }
}
