package oneply.lab.grade;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Request;
import oneply.lab.engine.MoveScores;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** The players whose losses stand beside a model's. They choose among the very options that it had. */
public final class Rivals {
    public static final String RANDOM = "random";
    public static final String INSTINCT = "instinct";

    /** The grading engine's own choice, before it looks ahead. */
    private static final String DEPTH_ONE = "depth-1";

    public static final List<String> NAMES = List.of(RANDOM, "captures", INSTINCT, DEPTH_ONE);

    private Rivals() {}

    /** For each rival, the options among which it would draw lots, by their index. */
    public static Map<String, List<Integer>> picks(Position position, List<Move> offered, MoveScores scores) {
        Request request = Request.of(StateFormat.FEN.write(position), Questions.move(position, offered));
        Map<String, List<Integer>> picks = new LinkedHashMap<>();
        for (Rule rule : List.of(Rule.RANDOM, Rule.CAPTURES, Rule.INSTINCT)) {
            List<Double> odds =
                    ((Answer.Given) Baseline.of(rule).decide(request).answers().get(0)).probabilities();
            double top = Collections.max(odds);
            picks.put(
                    rule.label(),
                    IntStream.range(0, odds.size())
                            .filter(i -> odds.get(i) == top)
                            .boxed()
                            .toList());
        }
        List<String> options = offered.stream().map(Move::uci).toList();
        picks.put(
                DEPTH_ONE,
                scores.atDepthOne().stream()
                        .filter(options::contains)
                        .limit(1)
                        .map(options::indexOf)
                        .toList());
        return picks;
    }

    /**
     * A player's loss less each rival's in the same positions, corrected as one family. Empty if there are none. A
     * baseline is not held against itself, which its lots alone would sometimes beat.
     */
    public static Map<String, LossDifference> differences(
            @Nullable ModelDeclaration player, List<Quality.Pick> picks, Map<String, List<Quality.Pick>> rivals) {
        Map<String, LossDifference> differences = new LinkedHashMap<>();
        if (!picks.isEmpty()) {
            List<String> games = picks.stream().map(Quality.Pick::game).toList();
            Map<String, List<Quality.Pick>> others = new LinkedHashMap<>(rivals);
            if (player != null && player.kind() == ModelDeclaration.Kind.BASELINE) {
                others.remove(player.name());
            }
            List<LossDifference> gaps = LossDifference.corrected(others.values().stream()
                    .map(theirs -> LossDifference.of(games, losses(picks), losses(theirs)))
                    .toList());
            others.keySet().forEach(name -> differences.put(name, gaps.get(differences.size())));
        }
        return differences;
    }

    private static double[] losses(List<Quality.Pick> picks) {
        return picks.stream().mapToDouble(Quality.Pick::winLoss).toArray();
    }
}
