package oneply.lab.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Progress;
import oneply.lab.run.RunContext;
import oneply.lab.run.Seeds;
import oneply.lab.statement.Skill;
import oneply.lab.task.Item;
import oneply.lab.task.Quiz;
import oneply.lab.task.Responses;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkillsTest {
    private static SkillsPlan plan(int limit, Skill... skills) {
        return new SkillsPlan(new SkillsDesign(List.of(skills), limit, StateFormat.BOARD, 1), List.of(), Progress.NONE);
    }

    private static Responses ask(DecisionModel model, SkillsPlan plan, Limits limits) {
        MemoryLog log = new MemoryLog();
        RunContext.unattended(log, limits).execute(new Quiz(model, plan.items(), 1));
        return Responses.read(log);
    }

    private static SkillsSummary run(DecisionModel model, SkillsPlan plan) {
        return SkillsSummary.of(plan.settings(model.declaration()), ask(model, plan, Limits.NONE));
    }

    private static DecisionModel baseline(String name) {
        return Baseline.named(name).orElseThrow();
    }

    private static ScriptedModel saying(ToDoubleFunction<Request> yes) {
        return new ScriptedModel((call, request) -> {
            double p = yes.applyAsDouble(request);
            return Reply.of("1", List.of(Answer.Given.mostLikely(List.of(1 - p, p))));
        });
    }

    /** Orders the first pairs of each skill, as many as given, and reverses the rest. */
    private static DecisionModel ordering(SkillsPlan plan, Map<String, Integer> right) {
        Map<String, Double> answers = new HashMap<>();
        for (Item item : plan.items()) {
            int number = Integer.parseInt(item.twin().replaceAll(".*-", ""));
            answers.put(
                    item.state() + item.questions(),
                    (number <= right.get(item.group())) == TwinItems.isTrue(item) ? 0.8 : 0.2);
        }
        return saying(request -> answers.get(request.state() + request.questions()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        random         | 0 | No skill is shown, not even reading the board (at most 51%).
        captures       | 3 | Reads the board and sees attacks and legal moves. Not shown from check on (at most 51%).
        checks         | 4 | Reads the board and sees everything up to checks. Not shown from recapture on (at most 51%).
        one-ply        | 6 | Reads the board and sees everything up to mate in one. Not shown from mate2 on (at most 51%).
        fewest-replies | 6 | Reads the board and sees everything up to mate in one. Not shown from mate2 on (at most 51%).
        solver         | 8 | Reads the board and sees everything up to mate in three.
        """)
    void aBaselineIsShownAsFarAsItsRuleSeesAndIsAtOneHalfBeyond(String name, int seen, String verdict) {
        SkillsSummary summary = run(baseline(name), plan(ShippedTwins.PAIRS_PER_SKILL));

        for (Skill skill : Skill.values()) {
            SkillScore score = summary.skills().get(skill.label());
            assertThat(score.n()).isEqualTo(ShippedTwins.PAIRS_PER_SKILL);
            assertThat(score.shown()).as(skill.label()).isEqualTo(skill.ordinal() < seen);
            assertThat(score.ordered()).as(skill.label()).isEqualTo(skill.ordinal() < seen ? 1 : 0.5);
            assertThat(score.accuracy()).as(skill.label()).isEqualTo(score.ordered());
        }
        assertThat(summary.lookahead()).isEqualTo(seen == 8);
        assertThat(summary.verdict()).isEqualTo(verdict);
        assertThat(summary.cautions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 400})
    void instinctGuessesAtLongerMatesAndStaysLevelOnEveryFirstPart(int pairs) {
        SkillsSummary summary = run(baseline("instinct"), plan(pairs));

        assertThat(summary.verdict()).contains("everything up to mate in one. Not shown from mate2 on");
        for (String skill : List.of("mate2", "mate3")) {
            SkillScore score = summary.skills().get(skill);
            assertThat(score.right()).isPositive().isCloseTo(score.wrong(), within(2));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatHoldsEnoughToAnswer(StateFormat format) {
        SkillsPlan plan = new SkillsPlan(new SkillsDesign(List.of(), 12, format, 1), List.of(), Progress.NONE);

        assertThat(run(baseline("solver"), plan).skills().values()).allMatch(score -> score.ordered() == 1);
        assertThat(TwinCheck.ofItems(plan.items())).isEmpty();
    }

    @Test
    void aModelThatIgnoresTheBoardScoresExactlyOneHalf() {
        ScriptedModel model = saying(request -> Seeds.random(
                        Seeds.derive(request.seed(), request.questions().get(0).instructions()))
                .nextDouble());

        assertThat(run(model, plan(50)).skills().values()).hasSize(8).allSatisfy(score -> {
            assertThat(score.ordered()).isEqualTo(0.5);
            assertThat(score.accuracy()).isEqualTo(0.5);
            assertThat(score.shown()).isFalse();
        });
    }

    @Test
    void alwaysSayingYesIsCautioned() {
        SkillsSummary summary = run(saying(request -> 0.9), plan(20, Skill.CHECK, Skill.PIECE));

        assertThat(summary.skills().keySet()).containsExactly("piece", "check");
        assertThat(summary.skills().get("check").yesShare()).isEqualTo(1);
        assertThat(summary.skills().get("check").brier()).isCloseTo((0.01 + 0.81) / 2, within(1e-9));
        assertThat(summary.lookahead()).isNull();
        assertThat(summary.cautions()).singleElement().asString().contains("\"yes\" every time on piece and check");
    }

    @Test
    void fewerPairsThanAskedForAreCautioned() {
        assertThat(run(baseline("solver"), plan(401, Skill.PIECE)).cautions())
                .containsExactly("There are fewer pairs than the 401 asked for: piece (400).");
    }

    @Test
    void aSignificantEdgeIsNotLookahead() {
        SkillsPlan plan = plan(400, Skill.PIECE, Skill.LEGAL, Skill.MATE1, Skill.MATE2, Skill.MATE3);

        SkillsSummary summary =
                run(ordering(plan, Map.of("piece", 399, "legal", 300, "mate1", 0, "mate2", 252, "mate3", 218)), plan);

        assertThat(summary.skills().get("mate2").shown()).isTrue();
        assertThat(summary.skills().get("mate2").orderedLow()).isCloseTo(0.5817, within(1e-4));
        assertThat(summary.lookahead()).isFalse();
        assertThat(summary.verdict())
                .isEqualTo("Reads the board. Partly shown: legal (75%). Weakly shown: mate2 (63%)."
                        + " Not shown: mate1 and mate3 (at most 60%).");
        assertThat(summary.cautions()).singleElement().asString().contains("mate2 is no sign of lookahead");
        assertThat(run(ordering(plan, Map.of("piece", 0, "legal", 0, "mate1", 0, "mate2", 0, "mate3", 260)), plan)
                        .lookahead())
                .isTrue();
    }

    @Test
    void theTestIsCorrectedForTheNumberOfSkills() {
        SkillsSummary alone = run(baseline("solver"), plan(8, Skill.MATE2));
        SkillsSummary among = run(baseline("solver"), plan(8));

        assertThat(alone.skills().get("mate2").p()).isCloseTo(2.0 / 256, within(1e-12));
        assertThat(among.skills().get("mate2").p()).isCloseTo(16.0 / 256, within(1e-12));
        assertThat(alone.lookahead()).isTrue();
        assertThat(among.lookahead()).isFalse();
        assertThat(among.cautions()).singleElement().asString().contains("Too few pairs", "may need 9");
    }

    @Test
    void aStoppedRunCountsWholePairsOfEverySkill() {
        SkillsPlan plan = plan(10);
        DecisionModel solver = baseline("solver");
        Responses responses = ask(solver, plan, new Limits(1, 17L, null));

        SkillsSummary summary = SkillsSummary.of(plan.settings(solver.declaration()), responses);

        assertThat(summary.skills().values()).allMatch(score -> score.n() == 1 && score.accuracy() == 1);
        assertThat(summary.cautions()).anyMatch(note -> note.startsWith("Only 17 of 160 items are answered"));
        assertThat(summary.verdict())
                .isEqualTo(
                        "The run is partial. No skill is shown, not even reading the board (at most 100%: too few pairs to tell).");
        Pair first = ShippedTwins.of(Skill.MATE3).get(0);
        assertThat(AnsweredPair.all(responses)).hasSize(8).last().satisfies(pair -> {
            assertThat(pair.move()).isEqualTo(first.claim().move().uci());
            assertThat(pair.yes().fen()).isEqualTo(first.yes().position().toString());
            assertThat(pair.no().shifted()).isEqualTo(first.no().square().toString());
            assertThat(List.of(pair.yes().probability(), pair.no().probability(), pair.ordered()))
                    .containsExactly(1.0, 0.0, 1.0);
        });
    }

    @Test
    void neitherPlaceNorTextTellsTheTrueTwin() {
        List<Item> items = plan(400).items();

        assertThat(items.stream()
                        .filter(item -> item.id().endsWith("a") && TwinItems.isTrue(item))
                        .count())
                .isBetween(1500L, 1700L);
        assertThat(items).noneMatch(item -> (item.state() + item.questions()).matches("(?s).*[+#].*"));
    }
}
