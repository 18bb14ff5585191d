package oneply.lab.rank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
    private static final Measure SHARE = new Measure("Right", "", "questions", Measure.Scale.SHARE);
    private static final Measure LOSS = new Measure("Lost", "", "positions", Measure.Scale.LOSS);
    private static final int STUDIES = 400;

    /** A stronger model beside the copies is the hard case: it is shown to beat one copy and not another. */
    @ParameterizedTest
    @CsvSource({"2, 20, 0", "2, 150, 0", "5, 60, 0", "3, 100, 0.15"})
    void copiesOfANoisyModelArePartedInAtMostOneStudyInTwenty(int copies, int questions, double strongerBy) {
        int parted = 0;
        for (int seed = 0; seed < STUDIES; seed++) {
            Map<String, Double> skills = new LinkedHashMap<>();
            IntStream.range(0, copies).forEach(copy -> skills.put("copy" + copy, 0.5));
            if (strongerBy > 0) {
                skills.put("stronger", 0.5 + strongerBy);
            }
            boolean any = study(skills, questions, seed).stream()
                    .anyMatch(ranking -> ranking.models().stream()
                                    .filter(row -> row.name().startsWith("copy"))
                                    .map(Ranking.Row::rank)
                                    .distinct()
                                    .count()
                            > 1);
            parted += any ? 1 : 0;
        }
        assertThat(parted).isLessThanOrEqualTo(STUDIES / 20);
    }

    @Test
    void plantedModelsAreRankedInTheirOrderByEveryMeasure() {
        for (int seed = 0; seed < 20; seed++) {
            for (Ranking ranking : study(Map.of("fair", 0.5, "good", 0.8, "poor", 0.2), 400, seed)) {
                assertThat(ranking.models())
                        .extracting(row -> row.rank() + row.name())
                        .containsExactly("1good", "2fair", "3poor");
            }
        }
    }

    @Test
    void aModelThatCannotBeToldFromEitherNeighbourJoinsThem() {
        Ranking ranking = rank(Map.of(
                "top", shares(100, i -> i < 60 ? 1 : 0, 0.1),
                "middle", shares(100, i -> i < 55 ? 1 : 0, 0.1),
                "low", shares(100, i -> i < 50 ? 1 : 0, 0.1),
                "last", shares(100, i -> i < 10 ? 1 : 0, 0.1)));

        assertThat(ranking.models()).extracting(Ranking.Row::rank).containsExactly(1, 1, 1, 4);
        assertThat(ranking.row("top").orElseThrow().aheadOf()).containsExactlyInAnyOrder("low", "last", "chance");
        assertThat(ranking.row("last").orElseThrow().aheadOf()).isEmpty();
    }

    @Test
    void aPerfectScoreOnFewQuestionsDoesNotBeatARivalThatIsNearlyPerfect() {
        // The rival would score 20 out of 20 one time in eight.
        assertThat(rank(Map.of("model", shares(20, i -> 1, 0.9)))
                        .models()
                        .get(0)
                        .aheadOf())
                .isEmpty();
    }

    @Test
    void aModelWithOtherQuestionsIsLeftOutAndCostsTheRestNothing() {
        Ranking ranking =
                rank(Map.of("a", shares(40, i -> 1, 0.1), "b", shares(36, i -> 0, 0.1), "cut", shares(4, i -> 1, 0.5)));

        assertThat(ranking.n()).isEqualTo(36);
        assertThat(ranking.models()).extracting(Ranking.Row::name).containsExactly("a", "b");
        assertThat(ranking.cautions()).anyMatch(text -> text.startsWith("cut is not ranked"));
    }

    @Test
    void questionsOfOneGameCountAsOne() {
        Map<String, Scores> field = new HashMap<>();
        Map.of("a", 1.0, "b", 9.0).forEach((name, loss) -> {
            Map<String, Scores.Score> scores = new HashMap<>();
            IntStream.range(0, 90).forEach(i -> scores.put("q" + i, new Scores.Score("game" + i % 3, loss, List.of())));
            field.put(name, new Scores(LOSS, scores, List.of(), 255, 1));
        });

        assertThat(rank(field).models()).extracting(Ranking.Row::rank).containsExactly(1, 1);
    }

    @Test
    void aFewGamesThatAgreeGiveNoNarrowInterval() {
        Map<String, Scores> field = new HashMap<>();
        Map.of("a", 1.0, "b", 0.0).forEach((name, right) -> {
            Map<String, Scores.Score> scores = new HashMap<>();
            IntStream.range(0, 120)
                    .forEach(i -> scores.put("q" + i, new Scores.Score("game" + i % 6, right, List.of())));
            field.put(name, new Scores(SHARE, scores, List.of(), 255, 1));
        });
        Ranking ranking = rank(field);

        // Six games fall one way by luck once in 32, and 6 out of 6 is no more than 61% for sure.
        assertThat(ranking.models()).extracting(Ranking.Row::rank).containsExactly(1, 1);
        assertThat(ranking.row("a").orElseThrow().low()).isBetween(0.60, 0.62);
        assertThat(ranking.cautions()).anyMatch(text -> text.contains("come from 6 games"));
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "200, 2"})
    void lossesArePartedOnlyWhereGradingPartsThem(int n, int rank) {
        Ranking ranking = rank(Map.of(
                "a", new Scores(LOSS, scores(n, i -> 4 + i % 3, 40), List.of("chance"), 255, 1),
                "b", new Scores(LOSS, scores(n, i -> 9 + i % 5, 40), List.of("chance"), 255, 1)));

        assertThat(ranking.row("b").orElseThrow().rank()).isEqualTo(rank);
    }

    /** Seven wins and no loss give p = 1/64, which fails a correction over the nine rows of a comparison of skills. */
    @ParameterizedTest
    @CsvSource({"1, 2", "9, 1"})
    void sharesArePartedOnlyWhereAComparisonPartsThem(int rowsCompared, int rank) {
        Ranking ranking = rank(Map.of(
                "a", new Scores(SHARE, scores(40, i -> 1, 0.5), List.of("chance"), 2, rowsCompared),
                "b", new Scores(SHARE, scores(40, i -> i < 7 ? 0 : 1, 0.5), List.of("chance"), 2, rowsCompared)));

        assertThat(ranking.row("b").orElseThrow().rank()).isEqualTo(rank);
    }

    /** By game this is 12 wins and 20 draws, but by question 32 wins and 20 losses, which a comparison does not part. */
    @Test
    void winsAndLossesThatCancelWithinGamesPartNoModels() {
        Map<String, Scores> field = new HashMap<>();
        for (String name : List.of("a", "b")) {
            Map<String, Scores.Score> scores = new HashMap<>();
            for (int i = 0; i < 52; i++) {
                boolean right = (i < 32) == name.equals("a");
                scores.put("q" + i, new Scores.Score("game" + i % 32, right ? 1 : 0, List.of()));
            }
            field.put(name, new Scores(SHARE, scores, List.of(), 255, 1));
        }

        assertThat(rank(field).models()).extracting(Ranking.Row::rank).containsExactly(1, 1);
    }

    /** Right or wrong, twins with ties, and losses that are mostly small and sometimes huge; some questions are harder. */
    private static List<Ranking> study(Map<String, Double> skills, int n, long seed) {
        Random random = new Random(new Random(seed).nextLong());
        double[] ease = random.doubles(n, -0.2, 0.2).toArray();
        List<Map<String, Scores>> fields =
                new ArrayList<>(List.of(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>()));
        skills.keySet().stream().sorted().forEach(name -> {
            IntToDoubleFunction right = i -> random.nextDouble() < skills.get(name) + ease[i] ? 1 : 0;
            IntToDoubleFunction loss = i -> (right.applyAsDouble(i) == 1 ? 4 : 90) * Math.pow(random.nextDouble(), 2);
            fields.get(0).put(name, shares(n, right, 0.1));
            fields.get(1).put(name, shares(n, i -> random.nextInt(5) == 0 ? 0.5 : right.applyAsDouble(i), 0.1));
            fields.get(2).put(name, new Scores(LOSS, scores(n, loss, 40), List.of("chance"), 255, 1));
        });
        return Ranking.of(fields);
    }

    private static Ranking rank(Map<String, Scores> field) {
        return Ranking.of(List.of(field)).get(0);
    }

    private static Scores shares(int n, IntToDoubleFunction score, double chance) {
        return new Scores(SHARE, scores(n, score, chance), List.of("chance"), 255, 1);
    }

    private static Map<String, Scores.Score> scores(int n, IntToDoubleFunction score, double chance) {
        Map<String, Scores.Score> scores = new HashMap<>();
        for (int i = 0; i < n; i++) {
            scores.put("q" + i, new Scores.Score("q" + i, score.applyAsDouble(i), List.of(chance)));
        }
        return scores;
    }
}
