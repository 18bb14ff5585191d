package oneply.lab.skills;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.lab.run.Seeds;
import oneply.lab.sets.WeakSelfPlay;
import oneply.lab.statement.Skill;
import oneply.rules.MateSolver;
import oneply.rules.Position;

/**
 * Prints twins to fit adversaries on, from games that no other twins come from. They are matched but not balanced, so
 * that every cue which matching leaves is there to be learnt. Arguments: PAIRS SKILL...
 */
public final class MakeTraining {
    private static final int PER_SOURCE = 2;

    private MakeTraining() {}

    public static void main(String[] args) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 1; i < args.length; i++) {
            pairs.addAll(make(Skill.named(args[i]), Integer.parseInt(args[0])));
        }
        System.out.print(TwinFile.write(pairs));
    }

    private static List<Pair> make(Skill skill, int count) {
        List<Pair> pairs = new ArrayList<>();
        MateSolver solver = new MateSolver();
        for (int game = 0; pairs.size() < count; game++) {
            Random random = Seeds.random(Seeds.derive(Seeds.derive(1, "adversaries " + skill.label()), game));
            for (Position position : WeakSelfPlay.play(random)) {
                if (!position.inCheck()
                        && solver.fastestMate(position, skill.mateIn()).orElse(0) == skill.mateIn()) {
                    List<Pair> candidates = Candidates.of(skill, new Pair.Source("game" + game, position));
                    Seeds.shuffle(candidates, random);
                    pairs.addAll(candidates.subList(0, Math.min(PER_SOURCE, candidates.size())));
                }
            }
        }
        return pairs.subList(0, count);
    }
}
