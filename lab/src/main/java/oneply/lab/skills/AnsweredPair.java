package oneply.lab.skills;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Rewording;
import oneply.lab.sets.PositionSet;
import oneply.lab.task.Item;
import oneply.lab.task.Marked;
import oneply.lab.task.Ordering;
import oneply.lab.task.Responses;
import org.jspecify.annotations.Nullable;

/**
 * Two twins with the model's answers, to show on two boards or to pair with another run's.
 *
 * @param move in UCI; null if the statement names none
 * @param yes the twin in which the statement holds
 * @param ordered 1, one half for a tie, or 0
 */
public record AnsweredPair(
        String twin,
        String skill,
        String statement,
        @Nullable String move,
        Side yes,
        Side no,
        double ordered) {

    /**
     * One twin.
     *
     * @param shifted the square of the piece that tells it from the other
     * @param probability of yes; null for a refusal
     */
    public record Side(
            String id, String fen, String shifted, @Nullable Double probability) {}

    /** The pairs of a run of skills whose twins are both answered, in order and in the standard wording. */
    public static List<AnsweredPair> all(Responses responses) {
        return asRead(responses, null);
    }

    /** The same, with each statement as this prompt put it to the model. */
    public static List<AnsweredPair> asRead(Responses responses, @Nullable Prompt prompt) {
        Map<String, Marked> waiting = new HashMap<>();
        List<AnsweredPair> pairs = new ArrayList<>();
        for (Marked one : responses.marked()) {
            String twin = Objects.requireNonNull(one.item().twin());
            Marked other = waiting.putIfAbsent(twin, one);
            if (other != null) {
                boolean holds = TwinItems.isTrue(one.item());
                pairs.add(new AnsweredPair(
                        twin,
                        one.question().name(),
                        Rewording.of(prompt, one.item().state(), List.of(one.question()))
                                .questions()
                                .get(0)
                                .instructions(),
                        (String) one.item().extra().get(TwinItems.MOVE),
                        side(holds ? one : other),
                        side(holds ? other : one),
                        Objects.requireNonNull(Ordering.of(List.of(one, other)).value())));
            }
        }
        return pairs;
    }

    /** By the name of each pair, the game that it was made from. Each shipped pair has a game to itself. */
    public static Map<String, String> games(SkillsSettings settings, Responses responses) {
        Map<String, String> games = new HashMap<>();
        for (Marked one : responses.marked()) {
            String twin = Objects.requireNonNull(one.item().twin());
            String source = String.valueOf(one.item().extra().get(TwinItems.SOURCE));
            games.put(twin, settings.sets().isEmpty() ? twin : PositionSet.gameOf(source));
        }
        return games;
    }

    private static Side side(Marked marked) {
        Item item = marked.item();
        return new Side(
                item.id(),
                String.valueOf(item.extra().get(TwinItems.FEN)),
                String.valueOf(item.extra().get(TwinItems.SHIFTED)),
                marked.answer() instanceof Answer.Given given
                        ? given.probabilities().get(Question.YesNo.YES)
                        : null);
    }
}
