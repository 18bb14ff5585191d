package oneply.store.questions;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import oneply.lab.decision.Question;
import oneply.lab.task.Item;
import oneply.store.Json;

/** Writes the row that {@link RowReader} reads back as the same item. */
final class RowWriter {
    private RowWriter() {}

    static String write(Item item) {
        ObjectNode row = Json.MAPPER.createObjectNode().put("id", item.id());
        if (item.group() != null) {
            row.put("group", item.group());
        }
        if (item.twin() != null) {
            row.put("twin", item.twin());
        }
        ObjectNode questions = row.put("state", item.state()).putObject("questions");
        ObjectNode expected = row.putObject("expected");
        for (int i = 0; i < item.questions().size(); i++) {
            Question question = item.questions().get(i);
            List<Integer> right = item.expected().get(i);
            ObjectNode asked = questions
                    .putObject(question.name())
                    .put("type", type(question))
                    .put("instructions", question.instructions());
            ArrayNode labels = row.arrayNode();
            if (question instanceof Question.Choice choice) {
                ObjectNode criteria = asked.putObject("criteria");
                choice.options().forEach(option -> criteria.put(option.key(), option.description()));
                right.forEach(index -> labels.add(choice.options().get(index).key()));
            } else if (question instanceof Question.Score score) {
                score.levels().forEach(asked.putArray("criteria")::add);
                right.forEach(labels::add);
            } else {
                right.forEach(index -> labels.add(index == Question.YesNo.YES));
            }
            expected.set(question.name(), labels.size() == 1 ? labels.get(0) : labels);
        }
        item.extra().forEach((field, value) -> row.set(field, Json.MAPPER.valueToTree(value)));
        return row.toString();
    }

    static String type(Question question) {
        return question instanceof Question.Choice ? "choice" : question instanceof Question.Score ? "score" : "noul";
    }
}
