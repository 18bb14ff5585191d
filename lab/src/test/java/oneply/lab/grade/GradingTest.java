package oneply.lab.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.RunContext;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.lab.sets.WeakSelfPlay;
import oneply.lab.testing.ScriptedModel;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradingTest {
    private static final GradeDesign ALL = new GradeDesign(null, StateFormat.BOARD, 1);
    private static final List<Position> POSITIONS = IntStream.range(0, 60)
            .mapToObj(game -> WeakSelfPlay.play(Seeds.random(game)))
            .filter(game -> game.size() > 12 && game.get(12).legalMoveCount() > 8)
            .map(game -> game.get(12))
            .toList();

    /** The last legal move in UCI's order is worth 0, and each before it 20 less. At depth 1 it sees them in reverse. */
    private record ByName(Set<Position> rejects) implements Scorer {
        @Override
        public ScorerSetup setup() {
            return new ScorerSetup("test", "By name", 1);
        }

        @Override
        public Optional<MoveScores> score(Position position) {
            List<String> moves =
                    position.legalMoves().stream().map(Move::uci).sorted().toList();
            Map<String, Eval> scores = new HashMap<>();
            moves.forEach(uci -> scores.put(uci, Eval.ofCp(20 * (moves.indexOf(uci) + 1 - moves.size()))));
            return Optional.of(new MoveScores(Fen.write(position), scores, moves))
                    .filter(any -> !rejects.contains(position));
        }

        @Override
        public void close() {}
    }

    @Test
    void theScorersOwnChoiceLosesNothingAndRivalsAreExact() {
        GradeSummary summary = run(answering((call, ranks) -> Answer.Given.mostLikely(ranks)));

        assertThat(summary.quality().winLoss()).isZero();
        assertThat(summary.quality().bestMove()).isEqualTo(1);
        assertThat(summary.tau().value()).isEqualTo(1);
        assertThat(summary.expectedLoss().value())
                .isPositive()
                .isLessThan(summary.rivals().get("random").winLoss());
        double steps = POSITIONS.stream()
                .mapToInt(position -> position.legalMoveCount() - 1)
                .average()
                .orElseThrow();
        assertThat(summary.rivals().get("random").cpLoss()).isCloseTo(10 * steps, within(1e-9));
        assertThat(summary.rivals().get("depth-1").cpLoss()).isCloseTo(20 * steps, within(1e-9));
        assertThat(summary.verdict()).contains("loses 0.0 points", "is less than random");
        assertThat(summary.warning().shown()).isNull();
    }

    @Test
    void aRefusalCountsAsTheWorstOption() {
        GradeSummary summary = run(answering((call, ranks) -> new Answer.Refusal("no")));

        assertThat(summary.refusals()).isEqualTo(POSITIONS.size());
        assertThat(summary.quality()).isEqualTo(summary.rivals().get("depth-1"));
        assertThat(summary.tau().value()).isNull();
        assertThat(summary.cautions().toString()).contains("worst move on offer");
    }

    @Test
    void aCapsCostIsShownApartAndBindsTheRivalsToo() {
        ScriptedModel model = answering((call, ranks) -> Answer.Given.mostLikely(ranks));
        model.optionLimit = 4;
        GradeSummary summary = run(model);

        assertThat(summary.capped()).isEqualTo(POSITIONS.size());
        assertThat(summary.capLoss().value())
                .isPositive()
                .isEqualTo(summary.quality().winLoss());
        assertThat(summary.rivals().get("depth-1").winLoss())
                .isLessThan(run(new ScriptedModel()).rivals().get("depth-1").winLoss());
    }

    @ParameterizedTest
    @CsvSource({
        "0.9, 0.6, true, less confident",
        "0.6, 0.9, false, more confident",
        "0.7, 0.7, false, not shown to warn"
    })
    void confidenceWarnsOnlyIfItIsLowerOnBlunders(double right, double wrong, boolean shown, String words) {
        GradeSummary summary = run(answering((call, ranks) -> {
            int choice = ranks.indexOf(call % 2 == 0 ? Collections.max(ranks) : Collections.min(ranks));
            Double[] odds = new Double[ranks.size()];
            Arrays.fill(odds, 0.0);
            odds[choice] = call % 2 == 0 ? right : wrong;
            odds[(choice + 1) % odds.length] = 1 - odds[choice];
            return Answer.Given.of(choice, List.of(odds));
        }));

        assertThat(summary.warning().shown()).isEqualTo(shown);
        assertThat(summary.verdict()).contains(words);
        assertThat(summary.warning().bands()).hasSize(right == wrong ? 1 : 2);
        assertThat(summary.confidentBlunders())
                .hasSize(5)
                .allMatch(row -> row.confidence() == wrong && row.winLoss() >= 15);
    }

    @Test
    void confidenceThatOnlyCountsTheOptionsIsNoWarning() {
        List<BlunderWarning.Choice> choices = IntStream.range(2, 60)
                .mapToObj(n -> new BlunderWarning.Choice(1.0 / n, n, MoveGrade.of(Eval.ofCp(0), Eval.ofCp(-10 * n))))
                .toList();
        assertThat(BlunderWarning.of(choices).auroc().value()).isEqualTo(1);
        assertThat(BlunderWarning.of(choices).shown()).isFalse();
    }

    @Test
    void theModelReadsTheSameWhateverTheScoresAndIsNotAskedWhereThereAreNone() {
        ScriptedModel model = new ScriptedModel();
        model.optionLimit = 6;
        GradeSummary summary = run(model, new ByName(Set.of(POSITIONS.get(3))));

        assertThat(summary.rejected()).isEqualTo(1);
        assertThat(summary.verdict()).doesNotContain("partial");
        assertThat(model.requests).hasSize(POSITIONS.size() - 1);
        for (Request request : model.requests) {
            Position position = StateFormat.read(request.state());
            List<String> moves = position.legalMoves().stream().map(Move::uci).toList();
            MoveScores level = new MoveScores(
                    Fen.write(position),
                    moves.stream().collect(Collectors.toMap(uci -> uci, uci -> Eval.ofCp(0))),
                    moves);
            assertThat(GradeOffer.of(0, "", "", level, model, ALL).request(ALL.seed()))
                    .isEqualTo(request);
        }
    }

    /** The answer is given each option's rank by the scorer: the higher, the better. */
    private static ScriptedModel answering(BiFunction<Integer, List<Double>, Answer> answer) {
        return new ScriptedModel((call, request) -> {
            Position position = StateFormat.read(request.state());
            List<String> offered = request.questions().get(0).outcomes().stream()
                    .map(key -> San.parse(position, key).uci())
                    .toList();
            List<String> sorted = offered.stream().sorted().toList();
            return Reply.of(
                    "1",
                    List.of(answer.apply(
                            call,
                            offered.stream()
                                    .map(uci -> 1.0 + sorted.indexOf(uci))
                                    .toList())));
        });
    }

    private static GradeSummary run(ScriptedModel model) {
        return run(model, new ByName(Set.of()));
    }

    private static GradeSummary run(ScriptedModel model, Scorer scorer) {
        List<LabelledPosition> labelled = POSITIONS.stream()
                .map(position -> new LabelledPosition(
                        "p" + POSITIONS.indexOf(position), Fen.write(position), 2, Map.of(), List.of(), null))
                .toList();
        Grading grading = new Grading(model, List.of(new PositionSet("s", "", 2, "", "", true, labelled)), ALL, scorer);
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, Limits.NONE).execute(grading);
        return GradeSummary.of(grading.settings(), GradedPositions.read(log));
    }
}
