package oneply.app.models;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * How far int8 moves one model's answers from those in float32. A shift is a total variation: the share of the probability
 * that went to other outcomes, from 0 to 1.
 *
 * @param changedChoices the questions whose likeliest outcome is another
 * @param float32Ms the mean time of a question
 */
public record Int8Shift(
        int questions, double meanShift, double largestShift, int changedChoices, double float32Ms, double int8Ms) {
    private static final int OPTIONS = 12;
    /** None of these is among the questions that the weights are quantised by. */
    private static final List<String> POSITIONS = List.of(
            "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
            "rnbq1rk1/ppp1ppbp/3p1np1/8/2PPP3/2N2N2/PP2BPPP/R1BQK2R b KQ - 3 6",
            "2r3k1/pp3ppp/4pn2/3q4/3P4/P1r1BQ1P/5PP1/R2R2K1 w - - 0 22",
            "r4r1k/1b4pp/p2q3N/1p6/8/1Q5P/PP3PP1/3RR1K1 w - - 2 27",
            "8/5pk1/6p1/R6p/7P/r5P1/5PK1/8 b - - 3 41",
            "6k1/5ppp/8/8/1b6/5N2/3r1PPP/4R1K1 w - - 0 30");

    static Int8Shift measure(DecisionModel float32, DecisionModel int8) throws InterruptedException {
        DoubleSummaryStatistics shifts = new DoubleSummaryStatistics();
        int changed = 0;
        long[] nanos = new long[2];
        int asked = 0;
        for (String fen : POSITIONS) {
            Request request = request(Fen.parse(fen), float32.declaration().optionLimit());
            long start = System.nanoTime();
            List<Answer> exact = answers(float32, request);
            long between = System.nanoTime();
            List<Answer> rounded = answers(int8, request);
            nanos[0] += between - start;
            nanos[1] += System.nanoTime() - between;
            for (int i = 0; i < exact.size(); i++) {
                if (exact.get(i) instanceof Answer.Given before && rounded.get(i) instanceof Answer.Given after) {
                    shifts.accept(totalVariation(before.probabilities(), after.probabilities()));
                    changed += before.choice() == after.choice() ? 0 : 1;
                    asked++;
                }
            }
        }
        if (asked == 0) {
            throw new NotReadyException("None of the questions fits the model's window.");
        }
        return new Int8Shift(
                asked, shifts.getAverage(), shifts.getMax(), changed, nanos[0] / 1e6 / asked, nanos[1] / 1e6 / asked);
    }

    private static Request request(Position position, int optionLimit) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        Collections.shuffle(moves, new Random(0));
        return Request.of(
                StateFormat.BOARD.write(position),
                Questions.move(
                        position,
                        moves.stream().limit(Math.min(OPTIONS, optionLimit)).toList()),
                Questions.MATE1,
                Questions.DEPTH);
    }

    private static List<Answer> answers(DecisionModel model, Request request) throws InterruptedException {
        try {
            return model.decide(request).answers();
        } catch (CallFailure failure) {
            throw new NotReadyException(String.valueOf(failure.getMessage()));
        }
    }

    private static double totalVariation(List<Double> one, List<Double> other) {
        return IntStream.range(0, one.size())
                        .mapToDouble(i -> Math.abs(one.get(i) - other.get(i)))
                        .sum()
                / 2;
    }
}
