package oneply.app.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import oneply.app.models.Models;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Rewording;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Answered;
import oneply.lab.run.EventSource;
import oneply.models.hosted.RecordedAnswers;
import oneply.store.Json;
import oneply.store.questions.QuestionRow;
import org.jspecify.annotations.Nullable;

/**
 * A kind of run that puts labelled questions to one model. It can then take a prompt, export its questions and its
 * answers, and score answers that were recorded elsewhere.
 *
 * @param through makes the same kind, with its model given by the substitute
 * @param model the model in a run's settings
 * @param format the one in which a run writes its positions; null if the states are the user's own
 * @param rows a row for each unit that a run's events pose, in any order
 */
public record Questioning<R extends Record, S>(
        Function<Models.Substitute, RunKind<R, S, ?>> through,
        Function<S, ModelDeclaration> model,
        Function<S, @Nullable StateFormat> format,
        BiFunction<S, EventSource, List<QuestionRow>> rows) {

    /**
     * In the order of the units, each with an id of its own, and in the words that the model reads. Any other wording
     * than the standard shows in the ids, so that its answers cannot be scored as those to another.
     */
    List<QuestionRow> asRead(S settings, EventSource events) {
        Prompt prompt = model.apply(settings).prompt();
        StateFormat written = format.apply(settings);
        String wording = (written == null || written == StateFormat.BOARD ? "" : "@" + Json.label(written))
                + (prompt == null ? "" : "@" + prompt.hash());
        Set<String> taken = new HashSet<>();
        List<QuestionRow> read = new ArrayList<>();
        for (QuestionRow row : rows.apply(settings, events).stream()
                .sorted(Comparator.comparingLong(QuestionRow::unit))
                .toList()) {
            String id = row.id();
            for (int copy = 2; !taken.add(id); copy++) {
                id = row.id() + "~" + copy;
            }
            read.add(row.as(id + wording, Rewording.of(prompt, row.state(), row.questions())));
        }
        return read;
    }

    /** Writes an answer file, with a row for each unit that is answered in full. */
    void writeAnswers(S settings, EventSource events, Writer out) throws IOException {
        Map<Long, List<Answer>> byUnit = new HashMap<>();
        events.replay(
                Set.of(Answered.class),
                call -> byUnit.computeIfAbsent(call.unit(), first -> new ArrayList<>())
                        .addAll(((Answered) call).reply().answers()));
        for (QuestionRow row : asRead(settings, events)) {
            List<Answer> given = byUnit.getOrDefault(row.unit(), List.of());
            if (given.size() == row.questions().size() && given.stream().anyMatch(Answer::asked)) {
                ObjectNode line = Json.MAPPER.createObjectNode().put("id", row.id());
                ObjectNode answers = line.putObject("answers");
                for (int i = 0; i < given.size(); i++) {
                    Question question = row.questions().get(i);
                    if (given.get(i).asked()) {
                        answers.set(question.name(), RecordedAnswers.write(question, given.get(i)));
                    }
                }
                out.append(line.toString()).append('\n');
            }
        }
    }
}
