package oneply.app.kinds.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Questions;
import oneply.lab.score.DepthScore;
import oneply.lab.score.Grade;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The columns of the CSV export. Yes and no are 1 and 0, so that a column's mean is its rate. */
record TrialRow(String model, Trial trial, Posed posed, Grade grade) {
    private static final List<Column> COLUMNS = List.of(
            new Column("unit", row -> row.posed.unit()),
            new Column("model", row -> row.model),
            new Column("version", row -> row.trial.version()),
            new Column("set", row -> row.posed.set()),
            new Column("id", row -> row.posed.id()),
            new Column("fen", row -> row.posed.fen()),
            new Column("group", row -> row.posed.group()),
            new Column("mate_in", row -> row.posed.mateIn()),
            new Column("rating", row -> row.posed.rating()),
            new Column("hard", row -> row.ifMate(bit(row.posed.hard()))),
            new Column("quiet_keys", row -> row.ifMate(bit(row.posed.quietKeys()))),
            new Column("legal_moves", row -> row.posed.legalMoves()),
            new Column("options", row -> row.moves(row.indexes())),
            new Column("keys", row -> row.moves(row.indexes().filter(row.posed::isKey))),
            new Column("chance", row -> row.ifMate(row.posed.chance())),
            new Column("check_spotter", row -> row.ifMate(row.posed.checkSpotter())),
            new Column("fewest_replies", row -> row.ifMate(row.posed.fewestReplies())),
            ofMove("choice", (row, move) -> row.posed.sheet().get(move.choice()).uci()),
            ofMove(
                    "choice_san",
                    (row, move) -> row.posed.sheet().get(move.choice()).san()),
            new Column("correct", row -> row.ifMate(bit(row.trial.correct()))),
            new Column("regret", row -> row.grade.regret()),
            ofMove("confidence", (row, move) -> move.confidence()),
            ofMove("choice_probability", (row, move) -> move.probabilities().get(move.choice())),
            new Column("key_probability", row -> row.grade.onKeys()),
            ofMove("probabilities", (row, move) -> spaced(move.probabilities().stream())),
            new Column("abstained", row -> row.abstention(abstention -> bit(abstention.abstained()))),
            new Column("abstain_rule", row -> row.abstention(abstention -> Json.label(abstention.source()))),
            ofMove("prediction_set", TrialRow::predictionSet),
            new Column("covered", row -> row.grade.covered() == null ? null : bit(row.grade.covered())),
            new Column("mate1_probability", row -> probability(row.trial.mate1(), Question.YesNo.YES)),
            new Column(
                    "mate1_correct",
                    row -> row.matches(row.grade.mate1(), row.level() == 1 ? Question.YesNo.YES : Question.YesNo.NO)),
            new Column("depth_none", row -> probability(row.trial.depth(), 0)),
            new Column("depth_mate1", row -> probability(row.trial.depth(), 1)),
            new Column("depth_mate2", row -> probability(row.trial.depth(), 2)),
            new Column(
                    "depth_answer", row -> row.grade.depth() == null ? null : DepthScore.LEVELS.get(row.grade.depth())),
            new Column("depth_correct", row -> row.matches(row.grade.depth(), row.level())),
            new Column("move_refusal", row -> refusal(row.trial.move())),
            new Column("mate1_refusal", row -> refusal(row.trial.mate1())),
            new Column("depth_refusal", row -> refusal(row.trial.depth())),
            new Column("latency_ms", row -> row.trial.knownLatencyMs()),
            new Column("input_tokens", row -> row.trial.inputTokens()),
            new Column("output_tokens", row -> row.trial.outputTokens()),
            new Column("cost_usd", row -> row.trial.costUsd()),
            new Column("instinct", row -> row.ifMate(row.posed.instinctScore())));

    static final List<String> HEADERS = COLUMNS.stream().map(Column::name).toList();

    private record Column(String name, Cell cell) {}

    private interface Cell {
        @Nullable
        Object of(TrialRow row);
    }

    private interface MoveCell {
        @Nullable
        Object of(TrialRow row, Answer.Given move);
    }

    static List<@Nullable Object> cells(Trial trial, BenchSettings settings) {
        TrialRow row = new TrialRow(settings.model(), trial, trial.position(), Grade.of(trial, settings));
        List<@Nullable Object> cells = new ArrayList<>(COLUMNS.size());
        COLUMNS.forEach(column -> cells.add(column.cell().of(row)));
        return cells;
    }

    private static Column ofMove(String name, MoveCell cell) {
        return new Column(name, row -> row.trial.move() instanceof Answer.Given move ? cell.of(row, move) : null);
    }

    private @Nullable Object ifMate(Object value) {
        return posed.quiet() ? null : value;
    }

    private @Nullable Object abstention(Function<Abstention, Object> part) {
        return grade.abstention() == null ? null : part.apply(grade.abstention());
    }

    private @Nullable Object predictionSet(Answer.Given move) {
        List<Integer> set = move.predictionSet();
        return set == null ? null : moves(set.stream().mapToInt(Integer::intValue));
    }

    private int level() {
        return Questions.depthLevel(posed.mateIn());
    }

    private @Nullable Integer matches(@Nullable Integer verdict, int truth) {
        return trial.mate1().asked() ? bit(verdict != null && verdict == truth) : null;
    }

    private IntStream indexes() {
        return IntStream.range(0, posed.sheet().size());
    }

    private String moves(IntStream options) {
        return spaced(options.mapToObj(option -> posed.sheet().get(option).uci()));
    }

    private static String spaced(Stream<?> items) {
        return items.map(Object::toString).collect(Collectors.joining(" "));
    }

    private static @Nullable Double probability(Answer answer, int outcome) {
        return answer instanceof Answer.Given given ? given.probabilities().get(outcome) : null;
    }

    private static @Nullable String refusal(Answer answer) {
        return answer.asked() && answer instanceof Answer.Refusal refusal ? "refused: " + refusal.reason() : null;
    }

    private static int bit(boolean value) {
        return value ? 1 : 0;
    }
}
