package oneply.lab.rank;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
     * One ranking for each field, which holds the scores of at least one model by name. All their tests are corrected
     * as one family, so the chance of any false difference in the lot is at most 5%.
     */
    public static List<Ranking> of(List<Map<String, Scores>> fields) {
        List<Field> all = fields.stream().map(Field::new).toList();
        double[] holm = Significance.holm(all.stream()
                .flatMap(field -> field.duels().stream())
                .mapToDouble(Field.Duel::p)
                .toArray());
        List<Ranking> rankings = new ArrayList<>();
        int next = 0;
        for (Field field : all) {
            List<Field.Duel> decided = new ArrayList<>();
            for (Field.Duel duel : field.duels()) {
                if (holm[next++] < Significance.LEVEL) {
                    decided.add(duel);
                }
            }
            rankings.add(field.ranking(decided));
        }
        return rankings;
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
