package oneply.app.testing;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;

/** A question file that is not about chess, and models whose accuracy on it is known. */
public final class Tickets {
    private static final List<String> TEAMS = List.of("sales", "billing", "returns");

    private Tickets() {}

    /** Ticket {@code i} belongs to team {@code i % 3}, is urgent unless four divides {@code i}, and has mood {@code i % 2}. */
    public static String rows(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> ("{'id': 't%d', 'group': '%s', 'state': 'Ticket %d', 'questions': {"
                                + "'team': {'type': 'choice', 'instructions': 'Who takes it?', 'criteria': {'sales': null, 'billing': 'payments', 'returns': null}},"
                                + " 'urgent': {'type': 'noul', 'instructions': 'It is urgent.'},"
                                + " 'mood': {'type': 'score', 'instructions': 'How angry?', 'criteria': ['calm', 'cross']}},"
                                + " 'expected': {'team': '%s', 'urgent': %b, 'mood': %d}}\n")
                        .formatted(i, i % 2 == 0 ? "mail" : "exchange", i, TEAMS.get(i % 3), i % 4 != 0, i % 2)
                        .replace('\'', '"'))
                .collect(Collectors.joining());
    }

    /** Always 98% sure. It misroutes each ticket that {@code period} divides, calls all urgent, and knows every mood. */
    public static Function<Request, List<Answer>> misroutingEvery(int period) {
        return request -> {
            int ticket = Integer.parseInt(request.state().replaceAll("(?s)^Ticket (\\d+).*", "$1"));
            return request.questions().stream()
                    .map(question -> sure(
                            question,
                            switch (question.name()) {
                                case "urgent" -> Question.YesNo.YES;
                                case "mood" -> ticket % 2;
                                default -> (ticket + (ticket % period == 0 ? 1 : 0)) % 3;
                            }))
                    .toList();
        };
    }

    private static Answer sure(Question question, int choice) {
        int options = question.outcomes().size();
        return Answer.Given.of(
                choice,
                IntStream.range(0, options)
                        .mapToObj(i -> i == choice ? 0.98 : 0.02 / (options - 1))
                        .toList());
    }
}
