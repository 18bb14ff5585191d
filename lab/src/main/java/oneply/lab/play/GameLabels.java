package oneply.lab.play;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.lab.decision.LabelTally;
import oneply.lab.player.Judgment;
import oneply.lab.prompt.Questions;

/** The cautions about labels for each language model among the players of some games. */
public final class GameLabels {
    private final Map<String, LabelTally> byPlayer = new TreeMap<>();

    public void add(Moved moved) {
        Judgment judgment = moved.judgment();
        if (judgment != null) {
            byPlayer.computeIfAbsent(moved.player(), first -> new LabelTally())
                    .add(Questions.MOVE, judgment.provider());
        }
    }

    public List<String> cautions() {
        return byPlayer.entrySet().stream()
                .flatMap(player -> player.getValue().cautionsAbout(player.getKey()).stream())
                .toList();
    }
}
