package oneply.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Trials;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.RunContext;
import oneply.lab.score.Scorecard;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

/** Benchmarks a model of one's own with nothing but the {@code rules} and {@code lab} modules. */
class OwnModelExampleTest {

    /** Thinks every outcome equally likely, and picks the first. Put your network here. */
    static final class Shrug implements DecisionModel {
        @Override
        public ModelDeclaration declaration() {
            return ModelDeclaration.inProcess("shrug", ModelDeclaration.Kind.LOCAL, "has no opinion", Set.of());
        }

        @Override
        public Reply decide(Request request) {
            List<Answer> answers = request.questions().stream()
                    .<Answer>map(question -> Answer.Given.mostLikely(
                            Collections.nCopies(question.outcomes().size(), 1.0)))
                    .toList();
            return Reply.of("1", answers);
        }
    }

    @Test
    void aModelOfOnesOwnIsScored() {
        Position position = Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        LabelledPosition labelled = LabelledPosition.of(
                "back-rank", position, new MateSolver().label(position, 3).orElseThrow());
        PositionSet set = new PositionSet("mine", "no file", 3, "this example", "MIT", false, List.of(labelled));

        Benchmark benchmark = new Benchmark(new Shrug(), List.of(set), BenchDesign.DEFAULT);
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, Limits.NONE).execute(benchmark);
        Scorecard scorecard = new Scorecard(benchmark.settings());
        Trials.read(log, scorecard::add);

        assertThat(scorecard.summary().groups().get("mate1").chance()).isEqualTo(1.0 / 12);
        assertThat(scorecard.summary().verdict()).contains("shrug", "is not shown to beat");
    }
}
