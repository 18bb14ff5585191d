package oneply.lab.score;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import oneply.lab.stats.Significance;

/** Everything that a report may claim in a model's favour, corrected as one family by Holm's method. */
record Findings(List<Claim> claims, AbstentionScore abstention) {

    static Findings of(List<List<Mark>> groups, AbstentionScore abstention, boolean baseline) {
        List<Claim> claims = new ArrayList<>();
        for (List<Mark> group : groups) {
            if (!group.get(0).quiet()) {
                claims.add(Claim.of(group, false, baseline));
                List<Mark> hard = Marks.where(group, mark -> mark.hard);
                if (!hard.isEmpty()) {
                    claims.add(Claim.of(hard, true, baseline));
                }
            }
        }
        Double gap = abstention.p();
        double[] holm = Significance.holm(DoubleStream.concat(
                        claims.stream().mapToDouble(Claim::p),
                        gap == null ? DoubleStream.empty() : DoubleStream.of(gap))
                .toArray());
        return new Findings(
                IntStream.range(0, claims.size())
                        .mapToObj(i -> claims.get(i).adjusted(holm[i], holm.length))
                        .toList(),
                gap == null ? abstention : abstention.adjusted(holm[claims.size()]));
    }
}
