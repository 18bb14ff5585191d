package oneply.app.kinds.grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.engine.Eval;
import oneply.lab.grade.GradeOffer;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.MoveGrade;
import oneply.lab.run.EventSource;
import oneply.store.questions.QuestionRow;
import org.jspecify.annotations.Nullable;

/** Graded positions as rows of a question file. The expected move is an engine's opinion, so each row names the engine. */
final class GradeQuestions {
    private GradeQuestions() {}

    static List<QuestionRow> of(GradeSettings settings, EventSource events) {
        List<QuestionRow> rows = new ArrayList<>();
        events.replay(Set.of(GradeOffer.class), event -> {
            GradeOffer offer = (GradeOffer) event;
            BenchSettings.SetReference set = BenchSettings.SetReference.named(offer.set(), settings.sets());
            rows.add(row(offer, settings).credited(set.source(), set.licence()));
        });
        return rows;
    }

    private static QuestionRow row(GradeOffer offer, GradeSettings settings) {
        List<Eval> scores = offer.options().stream().map(offer.scores()::of).toList();
        Eval best = Collections.max(scores);
        Map<String, Double> losses = new LinkedHashMap<>();
        for (int i = 0; i < scores.size(); i++) {
            losses.put(
                    offer.question().outcomes().get(i),
                    MoveGrade.of(offer.scores().best(), scores.get(i)).winLoss());
        }
        Map<String, @Nullable Object> extra = new LinkedHashMap<>();
        extra.put("fen", offer.scores().fen());
        extra.put("set", offer.set());
        extra.put("graded_by", settings.scorer().text());
        extra.put("win_loss", losses);
        List<Integer> expected = IntStream.range(0, scores.size())
                .filter(i -> scores.get(i).compareTo(best) == 0)
                .boxed()
                .toList();
        return new QuestionRow(
                offer.unit(),
                offer.id(),
                null,
                null,
                offer.state(),
                List.of(offer.question()),
                List.of(expected),
                extra);
    }
}
