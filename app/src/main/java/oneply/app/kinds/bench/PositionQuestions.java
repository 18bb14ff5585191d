package oneply.app.kinds.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Questions;
import oneply.lab.run.EventSource;
import oneply.store.questions.QuestionRow;
import org.jspecify.annotations.Nullable;

/** A benchmark's positions as rows of a question file. */
final class PositionQuestions {
    private PositionQuestions() {}

    static List<QuestionRow> of(BenchSettings settings, EventSource events) {
        List<QuestionRow> rows = new ArrayList<>();
        events.replay(Set.of(Posed.class), event -> {
            Posed posed = (Posed) event;
            BenchSettings.SetReference set = BenchSettings.SetReference.named(posed.set(), settings.sets());
            rows.add(row(posed).credited(set.source(), set.licence()));
        });
        return rows;
    }

    private static QuestionRow row(Posed posed) {
        int level = Questions.depthLevel(posed.mateIn());
        List<List<Integer>> expected = List.of(
                IntStream.range(0, posed.sheet().size())
                        .filter(posed::isKey)
                        .boxed()
                        .toList(),
                List.of(level == 1 ? Question.YesNo.YES : Question.YesNo.NO),
                List.of(level));
        Map<String, @Nullable Object> extra = new LinkedHashMap<>();
        extra.put("fen", posed.fen());
        extra.put("set", posed.set());
        return new QuestionRow(
                posed.unit(),
                posed.id(),
                posed.group(),
                null,
                posed.state(),
                posed.questions(),
                expected.subList(0, posed.questions().size()),
                extra);
    }
}
