package oneply.lab.task;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.score.Usage;

/**
 * The result of a quiz. Questions and groups stand in the order of the file.
 *
 * @param items how many the run has
 * @param groups for each group, its questions; items without a group are in {@code questions} alone
 * @param usage per item
 */
public record QuizSummary(
        String verdict,
        List<String> cautions,
        int items,
        int answered,
        Map<String, QuestionScore> questions,
        Map<String, Map<String, QuestionScore>> groups,
        Usage usage) {

    public static QuizSummary of(QuizSettings settings, Responses responses) {
        long seed = settings.seed();
        List<Marked> all = responses.marked();
        Map<String, List<Marked>> byGroup = new LinkedHashMap<>();
        for (Marked marked : all) {
            String group = marked.item().group();
            if (group != null) {
                byGroup.computeIfAbsent(group, name -> new ArrayList<>()).add(marked);
            }
        }
        Map<String, Map<String, QuestionScore>> groups = new LinkedHashMap<>();
        byGroup.forEach((group, answers) -> groups.put(group, scores(answers, seed)));
        Map<String, QuestionScore> questions = scores(all, seed);
        return new QuizSummary(
                responses.qualify(QuizVerdict.of(questions)),
                responses.cautions(settings.declaration()),
                settings.items(),
                responses.answered().size(),
                questions,
                groups,
                responses.usage());
    }

    private static Map<String, QuestionScore> scores(List<Marked> answers, long seed) {
        Map<String, QuestionScore> scores = new LinkedHashMap<>();
        Marked.byQuestion(answers).forEach((name, its) -> scores.put(name, QuestionScore.of(its, seed)));
        return scores;
    }
}
