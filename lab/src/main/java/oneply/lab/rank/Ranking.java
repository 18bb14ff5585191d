package oneply.lab.rank;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * Models and rivals by one measure, on the questions that all of the models answered.
 *
 * @param rows best first
 */
public record Ranking(Measure measure, int n, List<Row> rows, List<String> cautions) {
    /**
     * A model or a rival. Its 95% interval stands by itself, and plays no part in the ranks.
     *
     * @param rank null for a rival
     * @param aheadOf the rows that the corrected test puts behind it
     */
    public record Row(
            String name, @Nullable Integer rank, double value, double low, double high, List<String> aheadOf) {
        public boolean rival() {
            return rank == null;
        }
    }

    /**
     * One ranking for each field, which holds the scores of at least one model by name. The chance of any false
     * difference in the lot is at most 5%: half for the tests between models, and half for those against rivals, which
     * are many more and would else drown them.
     */
    public static List<Ranking> of(List<Map<String, Scores>> fields) {
        List<Field> all = fields.stream().map(Field::new).toList();
        Set<Field.Duel> decided = Collections.newSetFromMap(new IdentityHashMap<>());
        for (boolean rivals : List.of(false, true)) {
            List<Field.Duel> family = all.stream()
                    .flatMap(field -> field.duels().stream())
                    .filter(duel -> duel.rival() == rivals)
                    .toList();
            double[] holm =
                    Significance.holm(family.stream().mapToDouble(Field.Duel::p).toArray());
            IntStream.range(0, holm.length)
                    .filter(i ->
                            holm[i] < Significance.LEVEL / 2 && family.get(i).alone())
                    .forEach(i -> decided.add(family.get(i)));
        }
        return all.stream()
                .map(field -> field.ranking(
                        field.duels().stream().filter(decided::contains).toList()))
                .toList();
    }

    public List<Row> models() {
        return rows.stream().filter(row -> !row.rival()).toList();
    }

    public List<Row> leaders() {
        return rows.stream()
                .filter(row -> Integer.valueOf(1).equals(row.rank()))
                .toList();
    }

    public Optional<Row> row(String name) {
        return rows.stream().filter(row -> row.name().equals(name)).findFirst();
    }

    public boolean shared(Row row) {
        return models().stream()
                .anyMatch(other -> !other.equals(row)
                        && other.rank() != null
                        && other.rank().equals(row.rank()));
    }
}
