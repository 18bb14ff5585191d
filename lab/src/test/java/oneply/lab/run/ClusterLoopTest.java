package oneply.lab.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.fault.FaultException;
import oneply.lab.grade.Rejected;
import oneply.lab.task.Item;
import oneply.lab.task.Quiz;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterLoopTest {
    /** Two calls each. */
    private static final List<Item> ITEMS = IntStream.range(0, 60)
            .mapToObj(i -> new Item(
                    "row" + i,
                    null,
                    null,
                    Integer.toString(i),
                    List.of(new Question.YesNo("odd", "It is odd."), new Question.YesNo("big", "It is big.")),
                    List.of(List.of(i % 2), List.of(i / 30)),
                    Map.of()))
            .toList();

    private final MemoryLog log = new MemoryLog();
    private final StopSignal stop = new StopSignal();

    /** Gives its results in a random order, and each of them twice. */
    private static class Shuffling implements Cluster {
        final List<TaskResult> ready = new ArrayList<>();
        final Random random = new Random(1);
        final DecisionModel copy;

        Shuffling(DecisionModel copy) {
            this.copy = copy;
        }

        @Override
        public int capacity() {
            return 4;
        }

        @Override
        public void submit(long task, DecisionModel model, List<Call> calls) {
            try {
                TaskResult result = TaskResult.of(task, copy, calls);
                ready.addAll(List.of(result, result));
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public Optional<TaskResult> poll(Duration patience) {
            return Optional.of(ready.remove(random.nextInt(ready.size())));
        }
    }

    /** Like the journal, it does not replay what is only staged. */
    private record Staging(MemoryLog log, List<Event> staged) implements RunLog {
        @Override
        public void commit(Event event) {
            staged.forEach(log::commit);
            staged.clear();
            log.commit(event);
        }

        @Override
        public void stage(Event event) {
            staged.add(event);
        }

        @Override
        public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
            log.replay(types, reader);
        }
    }

    private static Reply reply(String version, Request request) {
        double yes = Integer.parseInt(request.state()) / 100.0;
        return Reply.of(version, List.of(Answer.Given.mostLikely(List.of(1 - yes, yes))));
    }

    private static ScriptedModel model(ScriptedModel.Script script) {
        ScriptedModel model = new ScriptedModel(script);
        model.traits = Set.of(ModelDeclaration.Trait.ONE_QUESTION_A_CALL);
        model.window = request -> !request.state().equals("3");
        return model;
    }

    private static ScriptedModel model() {
        return model((call, request) -> reply("1", request));
    }

    private Outcome spread(Cluster cluster, Long maxCalls) {
        Quiz quiz = new Quiz(
                model((call, request) -> {
                    throw new AssertionError("the run's own model was asked");
                }),
                ITEMS,
                1);
        return new RunContext(log, new Limits(1, maxCalls, null), stop, Progress.NONE, RetryPolicy.DEFAULT)
                .execute(context -> quiz.conduct(context.on(cluster)));
    }

    private static MemoryLog local(MemoryLog log, Long maxCalls) {
        RunContext.unattended(log, new Limits(1, maxCalls, null)).execute(new Quiz(model(), ITEMS, 1));
        return log;
    }

    private static List<String> answers(MemoryLog log) {
        return log.events().stream()
                .filter(Answered.class::isInstance)
                .map(Answered.class::cast)
                .sorted(Comparator.comparingLong(Answered::unit))
                .map(answer -> answer.unit() + answer.step() + answer.reply())
                .toList();
    }

    private void assertEqualsALocalRun() {
        assertThat(answers(log)).hasSize(120).isEqualTo(answers(local(new MemoryLog(), null)));
    }

    @Test
    void eachUnitIsCommittedOnceWhateverTheOrderOfTheResults() {
        assertThat(spread(new Shuffling(model()), null)).isEqualTo(Outcome.COMPLETED);

        assertEqualsALocalRun();
        assertThat(Ledger.spendOf(log)).isEqualTo(new Spend(118, 0.0, 0));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 7, 8, 51, 117})
    void theCallLimitIsMetExactlyAndEitherLoopGoesOnFromThere(long limit) {
        ScriptedModel copy = model();

        assertThat(spread(new Shuffling(copy), limit).reason()).isEqualTo(StopReason.MAX_CALLS);
        assertThat(copy.requests).hasSize((int) limit);
        assertThat(Ledger.spendOf(log).calls()).isEqualTo(limit);

        local(log, Math.min(117, limit + 3));
        assertThat(spread(new Shuffling(copy), null)).isEqualTo(Outcome.COMPLETED);
        assertEqualsALocalRun();
    }

    /** Unit 0 does not fit, which frees the one call for a second round. Unit 2 has an event and no call. */
    @Test
    void aUnitWithoutCallsIsRecordedOnceThoughTheLimitTakesASecondRound() {
        ScriptedExperiment experiment = new ScriptedExperiment() {
            @Override
            public DecisionModel model() {
                return ClusterLoopTest.model();
            }

            @Override
            public int units() {
                return 3;
            }

            @Override
            public List<Unit> pending(EventSource events) {
                return Unit.pending(events, 3, Set.of(Answered.class, Rejected.class), any -> true);
            }

            @Override
            public int calls(Unit unit) {
                return script(unit).calls().size();
            }

            @Override
            public Script script(Unit unit) {
                int number = unit.number();
                Request request = Request.of("" + (3 + number), new Question.YesNo("odd", "It is odd."));
                return number == 2
                        ? new Script(List.of(new Rejected(number, "set", "id", "fen")), List.of())
                        : new Script(List.of(), List.of(new Call(number, "odd", request)));
            }
        };
        Cluster inOrder = new Shuffling(model()) {
            @Override
            public Optional<TaskResult> poll(Duration patience) {
                return Optional.of(ready.remove(0));
            }
        };

        Outcome outcome = RunContext.unattended(new Staging(log, new ArrayList<>()), new Limits(1, 1L, null))
                .on(inOrder)
                .execute(experiment);

        assertThat(outcome).isEqualTo(Outcome.COMPLETED);
        assertThat(log.events()).filteredOn(Rejected.class::isInstance).hasSize(1);
    }

    @Test
    void aFailedCallEndsTheRunAndKeepsTheAnswersBeforeIt() {
        Outcome outcome = spread(
                new Shuffling(model((call, request) -> {
                    if (request.state().equals("40")
                            && request.questions().get(0).name().equals("big")) {
                        throw new CallFailure(CallFailure.Kind.PERMANENT, "no memory", false, null);
                    }
                    return reply("1", request);
                })),
                null);

        assertThat(outcome).isEqualTo(new Outcome(StopReason.CALL_FAILED, "scripted failed: no memory"));
        assertThat(FailedAttempts.note(log)).contains("1 of the calls failed. Once: no memory");
        assertThat(answers(log)).anyMatch(answer -> answer.startsWith("40odd"));
        spread(new Shuffling(model()), null);
        assertEqualsALocalRun();
    }

    @Test
    void anotherVersionIsNeverMixedIn() {
        local(log, 10L);

        Outcome outcome = spread(new Shuffling(model((call, request) -> reply("2", request))), null);

        assertThat(outcome.reason()).isEqualTo(StopReason.VERSION_CHANGED);
        assertThat(answers(log)).isEqualTo(answers(local(new MemoryLog(), 10L)));
    }

    @Test
    void aLostClusterFailsTheRunUnlessItWasBeingStopped() {
        class Lost extends Shuffling {
            boolean byHand;

            Lost() {
                super(model());
            }

            @Override
            public Optional<TaskResult> poll(Duration patience) {
                if (byHand) {
                    stop.raise(Outcome.BY_HAND);
                }
                throw new FaultException("lost");
            }
        }
        Lost cluster = new Lost();

        assertThatThrownBy(() -> spread(cluster, null)).hasMessage("lost");
        cluster.byHand = true;
        assertThat(spread(cluster, null)).isEqualTo(Outcome.BY_HAND);
    }
}
