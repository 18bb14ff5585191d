package oneply.lab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Option;
import oneply.lab.decision.Price;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Estimate;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;

class QuizTest {
    private static final Question TEAM = new Question.Choice(
            "team",
            "Who takes it?",
            List.of(new Option("sales", ""), new Option("billing", ""), new Option("legal", ""), new Option("it", "")));
    private static final Question URGENT = new Question.YesNo("urgent", "It is urgent.");

    /** Three in four go to billing, and every other one is urgent. The state is the ticket's number. */
    private static final List<Item> TICKETS = IntStream.range(0, 80)
            .mapToObj(i -> new Item(
                    "t" + i,
                    i < 20 ? "early" : "late",
                    null,
                    Integer.toString(i),
                    List.of(TEAM, URGENT),
                    List.of(List.of(i % 4 == 0 ? 0 : 1), List.of(i % 2)),
                    Map.of("secret", "label")))
            .toList();

    /** Knows what is urgent, and sends everything to billing. */
    private static ScriptedModel clerk() {
        return model((state, question) -> question.equals(TEAM)
                ? Answer.Given.mostLikely(List.of(0.25, 0.75, 0.0, 0.0))
                : yes(Integer.parseInt(state) % 2 == 1 ? 0.9 : 0.1));
    }

    private static ScriptedModel model(BiFunction<String, Question, Answer> answer) {
        return new ScriptedModel((call, request) -> Reply.of(
                "1",
                request.questions().stream()
                        .map(question -> answer.apply(request.state(), question))
                        .toList()));
    }

    private static Answer yes(double p) {
        return Answer.Given.mostLikely(List.of(1 - p, p));
    }

    private static QuizSummary run(ScriptedModel model, List<Item> items) {
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, new Limits(4, null, null)).execute(new Quiz(model, items, 1));
        return summary(model, items, log);
    }

    private static QuizSummary summary(ScriptedModel model, List<Item> items, MemoryLog log) {
        return QuizSummary.of(
                new QuizSettings(model.name, model.declaration(), "tickets.jsonl", "", items.size(), 1),
                Responses.read(log));
    }

    @Test
    void theCommonestAnswerIsNoAchievement() {
        QuizSummary summary = run(clerk(), TICKETS);

        QuestionScore team = summary.questions().get("team");
        assertThat(List.of(team.accuracy(), team.chance(), team.commonestAccuracy()))
                .containsExactly(0.75, 0.25, 0.75);
        assertThat(team.commonest()).isEqualTo("billing");
        assertThat(team.brier().value()).isEqualTo(0.75 * 0.125 + 0.25 * 1.125);
        assertThat(team.reliability().ece()).isZero();
        assertThat(team.ordered()).isNull();
        assertThat(summary.questions().get("urgent").reliability().ece()).isCloseTo(0.1, within(1e-9));
        assertThat(summary.groups()).containsOnlyKeys("early", "late");
        assertThat(summary.groups().get("early").get("team").n()).isEqualTo(20);
        assertThat(summary.verdict())
                .isEqualTo("Beats chance and the commonest answer on urgent (100% of 80). Beats chance, but is not"
                        + " shown to beat the commonest answer, on team (75% of 80).");
        assertThat(summary.cautions()).singleElement().asString().startsWith("Answered \"billing\" every time on team");
    }

    @Test
    void labelsThatAHabitWouldHitAreCautioned() {
        List<Item> items = IntStream.range(0, 20)
                .mapToObj(i -> new Item(
                        "t" + i,
                        null,
                        null,
                        "text",
                        List.of(
                                new Question.Choice(
                                        "pick", "Which?", List.of(new Option("a" + i, ""), new Option("b" + i, ""))),
                                URGENT),
                        List.of(List.of(i == 0 ? 0 : 1), List.of(Question.YesNo.YES)),
                        Map.of()))
                .toList();

        assertThat(run(model((state, question) -> yes(0.9)), items).cautions())
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("Answered \"yes\" every time on urgent"),
                        note -> assertThat(note).startsWith("Always choosing option 2 scores 95% on pick"),
                        note -> assertThat(note).startsWith("One answer is right every time on urgent"));
    }

    @Test
    void aRefusalIsWrongAndReported() {
        ScriptedModel model = clerk();
        model.window = request -> request.state().length() < 2;

        QuizSummary summary = run(model, TICKETS);

        QuestionScore urgent = summary.questions().get("urgent");
        assertThat(urgent.accuracy()).isEqualTo(10.0 / 80);
        assertThat(urgent.refusals()).isEqualTo(70);
        assertThat(urgent.logLoss().floored()).isEqualTo(70);
        assertThat(summary.verdict()).startsWith("Not shown to beat chance on team");
        assertThat(summary.cautions().get(0)).contains("Refused 140 of 160", "window");
    }

    @Test
    void aRunStoppedWithinAnItemResumesFromItsLogAloneAndRepeatsNoCall() {
        ScriptedModel model = clerk();
        model.traits = Set.of(ModelDeclaration.Trait.ONE_QUESTION_A_CALL);
        MemoryLog log = new MemoryLog();

        assertThat(RunContext.unattended(log, new Limits(1, 7L, null))
                        .execute(new Quiz(model, TICKETS, 1))
                        .reason())
                .isEqualTo(StopReason.MAX_CALLS);
        assertThat(summary(model, TICKETS, log).cautions())
                .singleElement()
                .asString()
                .startsWith("Only 3 of 80 items are answered");
        assertThat(summary(model, TICKETS, log).verdict()).startsWith("The run is partial. Not shown");
        assertThat(RunContext.unattended(log, new Limits(3, null, null))
                        .execute(Quiz.resumed(model, log, 80, 1))
                        .reason())
                .isEqualTo(StopReason.COMPLETED);

        assertThat(model.requests).hasSize(160).doesNotHaveDuplicates();
        assertThat(log.events()).filteredOn(Listed.class::isInstance).hasSize(80);
        assertThat(summary(model, TICKETS, log).questions())
                .isEqualTo(run(clerk(), TICKETS).questions());
    }

    @Test
    void aRunThatListedNothingCannotResume() {
        assertThatThrownBy(() -> Quiz.resumed(clerk(), new MemoryLog(), 80, 1)).hasMessageContaining("Start a new one");
        assertThat(summary(clerk(), TICKETS, new MemoryLog()).verdict()).isEqualTo("Nothing is answered yet.");
    }

    @Test
    void aDryRunPricesEveryItemAndCallsNothing() {
        ScriptedModel model = clerk();
        model.price = new Price(1_000_000, 0);
        List<Item> items = IntStream.range(0, 1000)
                .mapToObj(i -> item("i" + i, null, i == 1 ? "x".repeat(100_000) : "x", true))
                .toList();

        Estimate estimate = new Quiz(model, items, 1).estimate();

        assertThat(estimate.calls()).isEqualTo(1000);
        assertThat(estimate.mostUsd()).isEqualTo(99_999 + 1000.0 * "x\n\nurgent: It is urgent.".length());
        assertThat(model.requests).isEmpty();
    }

    @Test
    void tooManyOptionsAreRefusedBeforeAnyCall() {
        ScriptedModel model = clerk();
        model.optionLimit = 3;

        assertThatThrownBy(() -> new Quiz(model, TICKETS, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("team of item t0 has 4 options, and scripted takes at most 3");
    }

    @Test
    void twinsAreOrderedByProbabilityWhateverTheAnswer() {
        List<Item> items = List.of(
                item("a1", "right", "2e-30", true),
                item("a2", "right", "1e-30", false),
                item("b1", "right too", "0.7", false),
                item("b2", "right too", "0.8", true),
                item("c1", "tied", "0.6", true),
                item("c2", "tied", "0.6", false),
                item("d1", "wrong", "0.1", true),
                item("d2", "wrong", "0.9", false),
                item("e1", "refused", "0.9", true),
                item("e2", "refused", "no", false),
                item("f1", "alike", "0.9", true),
                item("f2", "alike", "0.1", true));

        Ordering ordered = run(
                        model((state, question) ->
                                state.equals("no") ? new Answer.Refusal("no") : yes(Double.parseDouble(state))),
                        items)
                .questions()
                .get("urgent")
                .ordered();

        assertThat(List.of(ordered.n(), ordered.right(), ordered.tied(), ordered.wrong()))
                .containsExactly(5, 2, 1, 2);
        assertThat(ordered.value()).isEqualTo(0.5);
    }

    private static Item item(String id, String twin, String state, boolean urgent) {
        return new Item(id, null, twin, state, List.of(URGENT), List.of(List.of(urgent ? 1 : 0)), Map.of());
    }
}
