package oneply.lab.player;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Answered;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** Plays whatever a decision model chooses, even when it abstains. */
public final class ModelPlayer implements Player {
    private final DecisionModel model;
    private final PlayerSetup setup;

    public ModelPlayer(DecisionModel model) {
        this.model = model;
        this.setup = PlayerSetup.of(model.declaration());
    }

    @Override
    public PlayerSetup setup() {
        return setup;
    }

    @Override
    public Seat sit() {
        return this::pick;
    }

    /** What each call of this turn would send. */
    public List<Forecast> forecast(Turn turn) {
        MoveOffer offer = offer(turn);
        return steps(turn, offer).stream()
                .map(step -> model.forecast(request(turn, offer, step)))
                .toList();
    }

    private Pick pick(Turn turn) throws InterruptedException {
        MoveOffer offer = offer(turn);
        List<Answered> calls = new ArrayList<>();
        List<Answer> answers = new ArrayList<>();
        for (QuestionMode.Step step : steps(turn, offer)) {
            Answered call = turn.calls().ask(step.name(), model, request(turn, offer, step));
            calls.add(call);
            answers.addAll(call.reply().answers());
            if (answers.get(0) instanceof Answer.Refusal refusal) {
                return new Pick.Refused(refusal.reason());
            }
        }
        Answer.Given move = (Answer.Given) answers.get(0);
        Abstention abstention = Abstention.of(move, turn.asking().abstainFloor());
        List<Integer> set = move.predictionSet();
        List<Double> mate1 = probabilities(answers, 1);
        Judgment judgment = new Judgment(
                offer.state(),
                offer.question().instructions(),
                candidates(turn.game().position(), offer, move),
                offer.moves().size(),
                setup.cap(),
                move.confidence(),
                move.choseMostLikely(),
                abstention.abstained(),
                abstention.source(),
                set == null
                        ? null
                        : set.stream()
                                .map(option -> offer.moves().get(option).uci())
                                .toList(),
                move.fitted(),
                move.provider(),
                mate1 == null ? null : mate1.get(Question.YesNo.YES),
                probabilities(answers, 2),
                calls.get(0).reply().version());
        double latencyMs = calls.stream().mapToDouble(Answered::latencyMs).sum();
        return new Pick.Played(offer.moves().get(move.choice()), Pick.Source.MODEL, latencyMs, judgment, null);
    }

    private MoveOffer offer(Turn turn) {
        return MoveOffer.of(
                turn.game().position(),
                turn.game().position().legalMoves(),
                turn.history(),
                model,
                turn.asking().format(),
                turn.offerSeed(),
                offer -> request(turn, offer, steps(turn, offer).get(0)));
    }

    private static List<QuestionMode.Step> steps(Turn turn, MoveOffer offer) {
        return turn.asking()
                .questions()
                .steps(
                        turn.asking().mateQuestions()
                                ? List.of(offer.question(), Questions.MATE1, Questions.DEPTH)
                                : List.of(offer.question()));
    }

    private static Request request(Turn turn, MoveOffer offer, QuestionMode.Step step) {
        return new Request(offer.state(), step.questions(), turn.asking().alpha(), turn.lotSeed());
    }

    private static List<Judgment.Candidate> candidates(Position position, MoveOffer offer, Answer.Given answer) {
        return IntStream.range(0, offer.moves().size())
                .mapToObj(i -> {
                    Move move = offer.moves().get(i);
                    Option option = offer.question().options().get(i);
                    return new Judgment.Candidate(
                            move.uci(),
                            San.marked(position, move).text(),
                            option.key(),
                            option.description(),
                            answer.probabilities().get(i));
                })
                .toList();
    }

    private static @Nullable List<Double> probabilities(List<Answer> answers, int index) {
        return index < answers.size() && answers.get(index) instanceof Answer.Given given
                ? given.probabilities()
                : null;
    }
}
