package oneply.lab.skills;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import oneply.lab.run.Progress;
import oneply.lab.statement.Skill;

/** Prints twins from self-play. Arguments: [SEED PAIRS [SKILL...]]; without any, it prints the shipped ones. */
public final class MakeTwins {
    private MakeTwins() {}

    public static void main(String[] args) {
        long seed = args.length > 0 ? Long.parseLong(args[0]) : ShippedTwins.SEED;
        int count = args.length > 1 ? Integer.parseInt(args[1]) : ShippedTwins.PAIRS_PER_SKILL;
        List<Skill> skills =
                args.length > 2 ? Arrays.stream(args).skip(2).map(Skill::named).toList() : List.of(Skill.values());
        List<Pair> pairs = new ArrayList<>();
        for (Skill skill : skills) {
            long start = System.nanoTime();
            pairs.addAll(TwinMaker.fromSelfPlay(skill, seed, count, Progress.NONE));
            System.err.printf("%s: %d pairs in %.1f s%n", skill.label(), count, (System.nanoTime() - start) / 1e9);
        }
        System.out.print(TwinFile.write(pairs));
    }
}
