package oneply.models.hosted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;

/** Numbers the later of two keys that differ only in case. Answers go by position, so nothing has to be mapped back. */
final class CaselessOptions {
    private CaselessOptions() {}

    static Request distinct(Request request) {
        List<Question> questions = request.questions().stream()
                .map(question -> question instanceof Question.Choice choice ? distinct(choice) : question)
                .toList();
        return new Request(request.state(), questions, request.alpha(), request.seed());
    }

    private static Question distinct(Question.Choice choice) {
        Set<String> taken = new HashSet<>();
        List<Option> options = new ArrayList<>();
        for (Option option : choice.options()) {
            String key = option.key();
            for (int number = 2; !taken.add(key.toLowerCase(Locale.ROOT)); number++) {
                key = option.key() + " (" + number + ")";
            }
            options.add(new Option(key, option.description()));
        }
        return new Question.Choice(choice.name(), choice.instructions(), options);
    }
}
