package oneply.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import oneply.lab.sets.PositionSet;
import oneply.lab.setting.Settings;
import oneply.lab.stats.Significance;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;

class ContestTest {
    private static final PositionSet SET = RandomPlay.set("play", 3, 30);
    private static final BenchDesign USUAL = BenchDesign.DEFAULT;
    private static final ScoredRun SOLVER = run(Rule.SOLVER, USUAL);

    @Test
    void holmRunsOverEveryRowOfEveryPair() {
        Comparison found = contest(SOLVER, run(Rule.RANDOM, USUAL), run(Rule.ONE_PLY, USUAL))
                .comparison();
        List<Difference> rows = found.comparisons();
        assertThat(found.pairings()).hasSize(3);
        assertThat(rows.stream().mapToDouble(Difference::p).toArray())
                .containsExactly(Significance.holm(
                        rows.stream().mapToDouble(Difference::unadjustedP).toArray()));
        assertThat(rows).allMatch(row -> row.separable() == (row.p() < 0.05));
        assertThat(rows)
                .extracting(Difference::group)
                .contains("mate1", "mate2", "all")
                .doesNotContain("quiet");
        assertThat(found.pairings().get(1).verdict())
                .contains(
                        "solver (baseline) is more accurate than one-ply (baseline) on mates in 2",
                        "hard mates in 2",
                        "apart on mates in 1");
    }

    @Test
    void identicalAnswersAreNotSeparableAndKeepAWidth() {
        Comparison found = contest(SOLVER, SOLVER).comparison();
        assertThat(found.comparisons()).allMatch(row -> row.low() < 0 && row.high() > 0 && row.p() == 1);
        assertThat(found.verdict()).contains("not separable", "would take about");
        assertThat(found.cautions()).isEmpty();
    }

    @Test
    void aFlagIsWatchedByBeingDeclared() {
        BenchDesign other = Settings.read(BenchDesign.class, Map.of("alpha", 0.25, "abstain_floor", 0.75));
        assertThat(contest(SOLVER, run(Rule.SOLVER, other))
                        .comparison()
                        .pairings()
                        .get(0)
                        .differs())
                .containsExactly(
                        new Mismatch("alpha", "" + USUAL.alpha(), "0.25"),
                        new Mismatch("abstain floor", "" + USUAL.abstainFloor(), "0.75"));
    }

    @Test
    void anotherFormatOrOrderPairsAndIsFlagged() {
        BenchDesign other = USUAL.withPrompt(StateFormat.FEN, QuestionMode.SEPARATE)
                .withSheet(12, Distractors.FORCING, OptionOrder.UCI);
        Contest contest = contest(SOLVER, run(Rule.CHECKS, other));
        Pairing pairing = contest.comparison().pairings().get(0);
        assertThat(pairing.differs())
                .containsExactly(new Mismatch("order", "shuffled", "uci"), new Mismatch("format", "board", "fen"));
        assertThat(pairing.paired()).isEqualTo(60);
        assertThat(pairing.verdict()).contains("the cause may be the prompt");
        assertThat(contest.disagreements(0, null, 0, 100).items())
                .hasSize(pairing.disagreements())
                .flatExtracting(Disagreement::options)
                .allMatch(move -> (move.first() > 0) == move.key())
                .allMatch(move -> !move.san().matches(".*[+#]") || move.second() > 0);
    }

    @Test
    void otherOptionsAreLeftOutAndRefusedWhenNothingRemains() {
        ScriptedModel capped = new ScriptedModel();
        capped.optionLimit = 4;
        assertThatThrownBy(() -> contest(SOLVER, ScoredRun.of(capped, SET)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("never on the same options", "cap (none against 4)", "--options small enough");
        Pairing reseeded = contest(SOLVER, run(Rule.SOLVER, USUAL.withSeed(2)), SOLVER)
                .comparison()
                .pairings()
                .get(0);
        assertThat(reseeded.otherSheet()).isGreaterThan(30).isEqualTo(60 - reseeded.paired());
    }

    @Test
    void aPartialRunPairsOnWhatBothHave() {
        ScoredRun partial = ScoredRun.of(Baseline.of(Rule.RANDOM), new Limits(1, 90L, null), SET);
        Comparison found = contest(SOLVER, partial).comparison();
        assertThat(found.pairings().get(0))
                .extracting(Pairing::paired, Pairing::onlyFirst)
                .containsExactly(20, 40);
        assertThat(found.cautions()).anyMatch(note -> note.contains("partial (30 of 90)"));
    }

    @Test
    void pagesJoinUp() {
        Contest contest = contest(SOLVER, run(Rule.RANDOM, USUAL));
        List<Disagreement> all = contest.disagreements(0, "mate2", 0, 100).items();
        assertThat(all).allMatch(item -> item.group().equals("mate2"));
        assertThat(contest.disagreements(0, "mate2", 5, 4).items()).isEqualTo(all.subList(5, 9));
        assertThat(contest.earlyDisagreements(0, 40).items())
                .isNotEmpty()
                .isEqualTo(contest.disagreements(0, null, 0, 1000).items().stream()
                        .filter(item -> item.first().unit() < 40)
                        .toList());
    }

    @Test
    void whatASetSaysOfItselfIsACaution() {
        ScoredRun run = ScoredRun.of(Baseline.of(Rule.CHECKS), RandomPlay.noted(SET, "Not independent."));
        assertThat(contest(run, run).comparison().cautions()).containsExactly("play: Not independent.");
    }

    private static ScoredRun run(Rule rule, BenchDesign design) {
        return ScoredRun.of(Baseline.of(rule), design, Limits.NONE, SET);
    }

    private static Contest contest(ScoredRun... runs) {
        return new Contest(IntStream.range(0, runs.length)
                .mapToObj(i -> new Contender("r" + i, runs[i].settings(), runs[i].log()))
                .toList());
    }
}
