package oneply.lab.task;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.words.Phrases;

/** What a reader must know before trusting the scores, as far as the answers themselves show it. */
final class AnswerCautions {
    /** Fewer equal answers than this may well be luck. */
    private static final int HABIT_FROM = 10;

    private AnswerCautions() {}

    static List<String> of(ModelDeclaration model, int items, int answered, List<Marked> all) {
        List<String> cautions = new ArrayList<>();
        if (model.caveat() != null) {
            cautions.add(model.caveat());
        }
        if (answered < items) {
            cautions.add("Only " + answered + " of " + items + " items are answered, taken in order. Intervals and"
                    + " tests hold only if the run was not stopped because of how they looked.");
        }
        List<Marked> refused = all.stream().filter(Marked::refused).toList();
        if (!refused.isEmpty() && refused.get(0).answer() instanceof Answer.Refusal first) {
            cautions.add("Refused " + refused.size() + " of " + all.size()
                    + " questions, which count as wrong. The first reason: " + first.reason() + ".");
        }
        Map<String, List<String>> habits = new LinkedHashMap<>();
        Map<String, List<Marked>> questions = Marked.byQuestion(all);
        questions.forEach((name, answers) -> {
            List<String> chosen = chosen(answers);
            if (chosen.size() >= HABIT_FROM && chosen.stream().distinct().count() == 1) {
                habits.computeIfAbsent(chosen.get(0), key -> new ArrayList<>()).add(name);
            }
        });
        habits.forEach((key, names) -> cautions.add("Answered \"" + key + "\" every time on " + Phrases.list(names)
                + ", so accuracy there says nothing about the model's judgment."));
        cautions.addAll(LabelCautions.of(questions));
        long seen = all.stream()
                .filter(marked -> marked.answer() instanceof Answer.Given given && given.fittedOnThis())
                .count();
        if (seen > 0) {
            cautions.add("The model was fitted on " + seen + " of these questions, which flatters its calibration.");
        }
        LabelTally labels = new LabelTally();
        all.forEach(marked -> labels.add(marked.question().name(), marked.answer()));
        cautions.addAll(labels.cautions());
        return cautions;
    }

    private static List<String> chosen(List<Marked> answers) {
        List<String> keys = new ArrayList<>();
        for (Marked marked : answers) {
            if (marked.answer() instanceof Answer.Given given) {
                keys.add(marked.question().outcomes().get(given.choice()));
            }
        }
        return keys;
    }
}
