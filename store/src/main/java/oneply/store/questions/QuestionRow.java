package oneply.store.questions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.run.EventSource;
import oneply.lab.task.Item;
import oneply.lab.task.Listed;
import org.jspecify.annotations.Nullable;

/**
 * What one unit of a run asks, in the order of its answers. Its parts are those of an {@link Item}.
 *
 * @param expected empty for a question that has no right answer, such as the move in a quiet position
 */
public record QuestionRow(
        long unit,
        String id,
        @Nullable String group,
        @Nullable String twin,
        String state,
        List<Question> questions,
        List<List<Integer>> expected,
        Map<String, @Nullable Object> extra) {

    /** A row for each item that the events list. */
    public static List<QuestionRow> listed(EventSource events) {
        List<QuestionRow> rows = new ArrayList<>();
        events.replay(Set.of(Listed.class), event -> {
            Item item = ((Listed) event).item();
            rows.add(new QuestionRow(
                    event.unit(),
                    item.id(),
                    item.group(),
                    item.twin(),
                    item.state(),
                    item.questions(),
                    item.expected(),
                    item.extra()));
        });
        return rows;
    }

    /** With the credit that its position's set asks for. */
    public QuestionRow credited(String source, String licence) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(extra);
        more.put("credit", source);
        more.put("licence", licence);
        return new QuestionRow(unit, id, group, twin, state, questions, expected, more);
    }

    public QuestionRow named(String name) {
        return as(name, new Reply.Asked(state, questions));
    }

    public QuestionRow as(String name, Reply.Asked text) {
        return new QuestionRow(unit, name, group, twin, text.state(), text.questions(), expected, extra);
    }

    /** Whether any of its questions has a right answer. A question file holds only those. */
    public boolean labelled() {
        return expected.stream().anyMatch(right -> !right.isEmpty());
    }

    /** A {@link #labelled} row as a question file has it, without the line's end. */
    public String line() {
        List<Integer> labelled = IntStream.range(0, questions.size())
                .filter(i -> !expected.get(i).isEmpty())
                .boxed()
                .toList();
        return RowWriter.write(new Item(
                id,
                group,
                twin,
                state,
                labelled.stream().map(questions::get).toList(),
                labelled.stream().map(expected::get).toList(),
                extra));
    }
}
