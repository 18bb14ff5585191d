package oneply.lab.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Question;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Seeds;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** Writes the calls for one position. Each arm changes one thing, and asks only what will be compared. */
final class Variations {
    private static final List<Integer> REVERSED_LEVELS = List.of(2, 1, 0);

    private final ProbeSettings settings;
    private final Posed posed;
    private final Position position;
    private final List<Move> sheet;

    private Variations(ProbeSettings settings, Posed posed) {
        this.settings = settings;
        this.posed = posed;
        this.position = Fen.parse(posed.fen());
        this.sheet = posed.sheet().stream()
                .map(move -> position.parseUci(move.uci()))
                .toList();
    }

    static Varied of(ProbeSettings settings, Posed posed) {
        Variations variations = new Variations(settings, posed);
        List<Varied.Call> calls = new ArrayList<>(variations.calls(null, posed.state(), posed.questions(), null));
        settings.asked().forEach(arm -> calls.addAll(variations.calls(arm)));
        return new Varied(posed.unit(), List.copyOf(calls));
    }

    private List<Varied.Call> calls(Arm arm) {
        return switch (arm) {
            case REPEAT, QUESTIONS -> calls(arm, posed.state(), posed.questions(), null);
            case FORMAT -> calls(arm, settings.otherFormat().write(position), posed.questions(), null);
            case ORDER -> {
                List<Integer> slots = anotherOrder();
                yield calls(
                        arm,
                        posed.state(),
                        asking(position, slots.stream().map(sheet::get).toList()),
                        slots);
            }
            case COLOUR -> {
                Position mirror = position.mirrored();
                List<Move> moves = sheet.stream().map(Move::mirrored).toList();
                yield calls(arm, settings.benchmark().format().write(mirror), asking(mirror, moves), null);
            }
            case LEVELS -> {
                Question.Score depth = Questions.DEPTH;
                Question reversed = new Question.Score(
                        depth.name(),
                        depth.instructions(),
                        REVERSED_LEVELS.stream().map(depth.levels()::get).toList());
                yield calls(
                        arm,
                        posed.state(),
                        List.of(posed.questions().get(0), Questions.MATE1, reversed),
                        REVERSED_LEVELS);
            }
        };
    }

    private List<Varied.Call> calls(
            @Nullable Arm arm, String state, List<Question> questions, @Nullable List<Integer> slots) {
        QuestionMode mode = settings.benchmark().questions();
        if (arm == Arm.QUESTIONS) {
            mode = mode == QuestionMode.SEPARATE ? QuestionMode.COMBINED : QuestionMode.SEPARATE;
        }
        Set<String> compared = arm == null || arm == Arm.REPEAT
                ? settings.arms().stream().map(Arm::question).collect(Collectors.toSet())
                : Set.of(arm.question());
        String prefix = arm == null ? "original/" : arm.label() + "/";
        return mode.steps(questions).stream()
                .filter(step -> step.questions().stream().map(Question::name).anyMatch(compared::contains))
                .map(step -> new Varied.Call(prefix + step.name(), arm, state, step.questions(), slots))
                .toList();
    }

    private List<Integer> anotherOrder() {
        List<Integer> original = IntStream.range(0, sheet.size()).boxed().toList();
        List<Integer> slots = new ArrayList<>(original);
        Random random =
                Seeds.random(Seeds.derive(Seeds.derive(settings.benchmark().seed(), posed.key()), "reorder"));
        while (slots.equals(original)) {
            Seeds.shuffle(slots, random);
        }
        return List.copyOf(slots);
    }

    private static List<Question> asking(Position position, List<Move> moves) {
        return List.of(Questions.move(position, moves), Questions.MATE1, Questions.DEPTH);
    }
}
