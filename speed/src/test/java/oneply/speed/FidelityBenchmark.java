package oneply.speed;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.inference.Architecture;
import oneply.inference.testing.Recordings;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;

/**
 * How far int8 moves a local model's answers to 201 questions: {@code speed/run fidelity FOLDER [POSITIONS]}. Only
 * trained weights tell. Exits with 1 if the mean total variation passes 0.03.
 */
public final class FidelityBenchmark {
    private static final double MOST = 0.03;
    private static final String ALL = "all";

    private FidelityBenchmark() {}

    public static void main(String[] args) throws Exception {
        Architecture architecture = InferenceBenchmark.architecture("fidelity", args);
        Path folder = Path.of(args[0]);
        Map<String, DoubleSummaryStatistics> shifts = new LinkedHashMap<>();
        Map<String, Integer> changed = new LinkedHashMap<>();
        try (DecisionModel float32 = TinyCheckpoints.load(architecture, folder);
                DecisionModel int8 = TinyCheckpoints.loadInt8(architecture, folder, ShippedQuestions.kept(folder))) {
            for (Request request : ShippedQuestions.draw(args.length > 1 ? Integer.parseInt(args[1]) : 67)) {
                List<Answer> exact = float32.decide(request).answers();
                List<Answer> rounded = int8.decide(request).answers();
                for (int i = 0; i < exact.size(); i++) {
                    Answer.Given before = (Answer.Given) exact.get(i);
                    Answer.Given after = (Answer.Given) rounded.get(i);
                    for (String row : List.of(ALL, request.questions().get(i).name())) {
                        shifts.computeIfAbsent(row, name -> new DoubleSummaryStatistics())
                                .accept(Recordings.totalVariation(before.probabilities(), after.probabilities()));
                        changed.merge(row, before.choice() == after.choice() ? 0 : 1, Integer::sum);
                    }
                }
            }
        }
        Figures.print(
                "%-8s %9s %21s %8s %19s", "", "questions", "mean total variation", "largest", "another top answer");
        shifts.forEach((row, shift) -> Figures.print(
                "%-8s %9d %21.4f %8.4f %19d",
                row, shift.getCount(), shift.getAverage(), shift.getMax(), changed.get(row)));
        System.exit(shifts.get(ALL).getAverage() <= MOST ? 0 : 1);
    }
}
