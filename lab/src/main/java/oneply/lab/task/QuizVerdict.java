package oneply.lab.task;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.Significance;
import oneply.lab.words.Phrases;

/** Says on which questions a model beats chance and the commonest answer, with Holm's correction over them. */
final class QuizVerdict {
    private static final int MOST_NAMED = 4;

    private enum Standing {
        BEATS_BOTH("Beats chance and the commonest answer on "),
        BEATS_CHANCE("Beats chance, but is not shown to beat the commonest answer, on "),
        NOT_SHOWN("Not shown to beat chance on ");

        final String opening;

        Standing(String opening) {
            this.opening = opening;
        }
    }

    private QuizVerdict() {}

    static String of(Map<String, QuestionScore> questions) {
        if (questions.isEmpty()) {
            return "Nothing is answered yet.";
        }
        double[] chance = Significance.holm(
                questions.values().stream().mapToDouble(QuestionScore::chanceP).toArray());
        double[] both = Significance.holm(
                questions.values().stream().mapToDouble(QuizVerdict::bothP).toArray());
        Map<Standing, List<String>> named = new EnumMap<>(Standing.class);
        int i = 0;
        for (Map.Entry<String, QuestionScore> question : questions.entrySet()) {
            Standing standing = both[i] < Significance.LEVEL
                    ? Standing.BEATS_BOTH
                    : chance[i] < Significance.LEVEL ? Standing.BEATS_CHANCE : Standing.NOT_SHOWN;
            QuestionScore score = question.getValue();
            named.computeIfAbsent(standing, key -> new ArrayList<>())
                    .add(question.getKey() + " (" + Phrases.percent(Objects.requireNonNull(score.accuracy())) + " of "
                            + score.n() + ")");
            i++;
        }
        return named.entrySet().stream()
                .map(each -> each.getKey().opening + names(each.getValue()) + ".")
                .collect(Collectors.joining(" "));
    }

    private static double bothP(QuestionScore score) {
        PairedDifference lead = score.overCommonest();
        return lead.onlyFirst() > lead.onlySecond() ? Math.max(score.chanceP(), lead.p()) : 1;
    }

    private static String names(List<String> questions) {
        return questions.size() > MOST_NAMED ? questions.size() + " questions" : Phrases.list(questions);
    }
}
