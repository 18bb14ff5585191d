package oneply.lab.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.engine.Eval;
import oneply.lab.stats.KendallTau;
import org.apache.commons.math3.stat.correlation.KendallsCorrelation;
import org.apache.commons.statistics.inference.TTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
    @ParameterizedTest
    @CsvSource({
        "0, 50",
        "100, 59.10",
        "300, 75.11",
        "1000, 97.54",
        "4000, 97.54",
        "'#7', 97.54",
        "-300, 24.89",
        "'#-1', 2.46"
    })
    void winPercentageIsLichesss(String score, double expected) {
        assertThat(Eval.parse(score).winPercent()).isCloseTo(expected, within(0.005));
        assertThat(Eval.parse(score).text()).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "5, 80.82", "10, 64.58", "15, 51.52", "50, 9.53", "95, 0"})
    void accuracyIsLichesss(double drop, double expected) {
        assertThat(new MoveGrade(drop, 0, false, null).accuracy()).isCloseTo(expected, within(0.005));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,     -54,
            0,     -55,   INACCURACY
            0,     -110,  INACCURACY
            0,     -111,  MISTAKE
            0,     -168,  MISTAKE
            0,     -169,  BLUNDER
            3000,  750,   INACCURACY
            1000,  750,
            -700,  '#-3', BLUNDER
            -701,  '#-3', MISTAKE
            -999,  '#-3', MISTAKE
            -1000, '#-3', INACCURACY
            '#2',  700,   BLUNDER
            '#2',  '#-9', BLUNDER
            '#2',  701,   MISTAKE
            '#2',  999,   MISTAKE
            '#2',  1000,  INACCURACY
            '#2',  '#9',
            '#-9', '#-1',
            """)
    void marksAreLichesss(String best, String played, MoveMark mark) {
        assertThat(MoveMark.of(Eval.parse(best), Eval.parse(played))).isEqualTo(mark);
    }

    @Test
    void aFasterMateIsBetterThoughASlowerOneLosesNothing() {
        assertThat(Stream.of("#1", "#5", "5000", "0", "-5000", "#-5", "#-1")
                        .map(Eval::parse)
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
        assertThat(MoveGrade.of(Eval.ofMate(1), Eval.ofMate(5))).isEqualTo(new MoveGrade(0, 0, false, null));
        assertThat(MoveGrade.of(Eval.ofCp(1500), Eval.ofMate(-2)).cpLoss()).isEqualTo(2000);
    }

    @Test
    void tauIsTheLibrarysTauBWithTiesOnBothSides() {
        assertThat(KendallTau.of(new double[] {0.3, 0.1, 0.2}, new double[] {0.2, 0.1, 0.3}))
                .hasValue(1.0 / 3);
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            int size = 2 + random.nextInt(40);
            double[] x = random.ints(size, 0, 1 + trial % 7).asDoubleStream().toArray();
            double[] y = random.ints(size, -5, trial % 30).asDoubleStream().toArray();
            double expected = new KendallsCorrelation().correlation(x, y);
            if (Double.isNaN(expected)) {
                assertThat(KendallTau.of(x, y)).isEmpty();
            } else {
                assertThat(KendallTau.of(x, y).orElseThrow()).isCloseTo(expected, within(1e-12));
            }
        }
    }

    @Test
    void independentPositionsGetThePairedTTest() {
        Random random = new Random(2);
        double[] first = random.doubles(80, 0, 50).toArray();
        double[] second = random.doubles(80, 0, 40).toArray();
        LossDifference gap = LossDifference.of(games(80, 1), first, second);
        assertThat(gap.p())
                .isCloseTo(TTest.withDefaults().pairedTest(first, second).getPValue(), within(1e-9));
        assertThat(LossDifference.of(games(80, 1), first, first).separable()).isFalse();
    }

    @Test
    void movesOfOneGameDoNotCountAsIndependent() {
        double[] ofGames = {9, -4, 12, 1, -6, 10};
        double[] moves = Arrays.stream(ofGames)
                .flatMap(gap -> DoubleStream.generate(() -> gap).limit(50))
                .toArray();
        double[] none = new double[moves.length];

        assertThat(LossDifference.of(games(300, 1), moves, none).separable()).isTrue();
        LossDifference byGame = LossDifference.of(games(300, 50), moves, none);
        assertThat(byGame.p())
                .isCloseTo(
                        TTest.withDefaults().pairedTest(ofGames, new double[6]).getPValue(), within(1e-9));
        assertThat(byGame.low()).isNegative();
        assertThat(LossDifference.of(games(300, 300), moves, none).p()).isEqualTo(1);
    }

    /** Two players that seldom differ: most samples of 30 show little of the gap, and Student's interval is too sure. */
    @Test
    void anIntervalHoldsWhereTwoPlayersSeldomDiffer() {
        Random random = new Random(3);
        int size = 30;
        int trials = 1000;
        double truth = 0.05 * 20;
        int covered = 0;
        int byStudent = 0;
        for (int trial = 0; trial < trials; trial++) {
            double[] gaps = DoubleStream.generate(() -> random.nextDouble() < 0.05 ? 40 * random.nextDouble() : 0)
                    .limit(size)
                    .toArray();
            LossDifference gap = LossDifference.of(games(size, 1), gaps, new double[size]);
            covered += gap.low() <= truth && truth <= gap.high() ? 1 : 0;
            byStudent += TTest.withDefaults().withMu(truth).test(gaps).getPValue() >= 0.05 ? 1 : 0;
        }
        assertThat(covered).isGreaterThan(950);
        assertThat(byStudent).isLessThan(800);
    }

    private static List<String> games(int moves, int each) {
        return IntStream.range(0, moves).mapToObj(move -> "game" + move / each).toList();
    }
}
