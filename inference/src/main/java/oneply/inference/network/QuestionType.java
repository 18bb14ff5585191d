package oneply.inference.network;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import oneply.lab.decision.Question;

/** The types of question, in the order in which Laya and Vega index their tables. */
public enum QuestionType {
    CHOICE,
    SCORE,
    YES_NO;

    public static QuestionType of(Question question) {
        if (question instanceof Question.Choice) {
            return CHOICE;
        }
        return question instanceof Question.Score ? SCORE : YES_NO;
    }

    /** The word for this type. The makers differ only in what they call yes or no. */
    public String word(String yesNo) {
        return this == YES_NO ? yesNo : name().toLowerCase(Locale.ROOT);
    }

    /** What a model reads for each outcome: a label, the separator and a description. */
    public static List<String> optionTexts(Question question, String separator, List<String> noThenYes) {
        if (question instanceof Question.Choice choice) {
            return choice.options().stream()
                    .map(option ->
                            option.key() + (option.description().isEmpty() ? "" : separator + option.description()))
                    .toList();
        }
        if (question instanceof Question.Score score) {
            return IntStream.range(0, score.levels().size())
                    .mapToObj(level ->
                            "level " + level + separator + score.levels().get(level))
                    .toList();
        }
        return noThenYes;
    }
}
