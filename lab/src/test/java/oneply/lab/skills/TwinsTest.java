package oneply.lab.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.lab.task.Item;
import oneply.rules.Color;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import oneply.rules.testing.Python;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TwinsTest {
    private static PositionSet set(List<Position> positions) {
        MateSolver solver = new MateSolver();
        List<LabelledPosition> labelled = positions.stream()
                .map(position -> LabelledPosition.of(
                        position.key(), position, solver.label(position, 2).orElseThrow()))
                .toList();
        return new PositionSet("mine", "0", 2, "test", "MIT", true, labelled);
    }

    @Test
    void theShippedTwinsVerify() {
        assertThat(TwinCheck.ofPairs(ShippedTwins.all(), Progress.NONE)).isEmpty();
        assertThat(ShippedTwins.of(Skill.LEGAL).stream()
                        .filter(TwinMaker::blocked)
                        .count())
                .as("blockers, where the rest are pins")
                .isBetween(80L, 340L);
    }

    @Test
    void everyShippedLabelAgreesWithPythonChess() throws Exception {
        List<String> asked = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (Pair pair : ShippedTwins.all()) {
            String words = pair.statement().question().instructions();
            asked.addAll(List.of(pair.yes().position() + "\t" + words, pair.no().position() + "\t" + words));
            labels.addAll(List.of("true", "false"));
        }

        assertThat(Python.run("lab/src/test/python/judge_statements.py", asked)).isEqualTo(labels);
    }

    @ParameterizedTest
    @EnumSource
    void theShippedTwinsAreWhatTheSeedMakes(Skill skill) {
        List<Pair> shipped = ShippedTwins.of(skill);

        assertThat(shipped).hasSize(ShippedTwins.PAIRS_PER_SKILL);
        assertThat(shipped)
                .filteredOn(pair -> pair.yes().position().turn() == Color.WHITE)
                .hasSizeBetween(170, 230);
        assertThat(TwinMaker.fromSelfPlay(skill, ShippedTwins.SEED, 3, Progress.NONE))
                .as("if the maker was meant to change, remake the twins as docs/skills.md says")
                .isEqualTo(shipped.subList(0, 3));
    }

    @ParameterizedTest
    @EnumSource
    void aSetGivesOnePairAtMostForEachPositionHoweverOftenItHoldsIt(Skill skill) {
        PositionSet set = set(ShippedTwins.of(Skill.MATE2).stream()
                .limit(25)
                .map(pair -> pair.source().position())
                .toList());

        List<Pair> pairs = TwinMaker.fromSets(skill, List.of(set, set), 7, 100, Progress.NONE);

        assertThat(pairs).hasSizeBetween(3, 25);
        assertThat(TwinCheck.ofPairs(pairs, Progress.NONE)).isEmpty();
        assertThat(TwinMaker.fromSets(skill, List.of(set), 7, 3, Progress.NONE)).isEqualTo(pairs.subList(0, 3));
    }

    @Test
    void aSetWithoutTwinsSaysSo() {
        List<PositionSet> opening = List.of(set(List.of(Position.start())));
        SkillsDesign mates = new SkillsDesign(List.of(Skill.MATE2), null, StateFormat.BOARD, 1);

        assertThatThrownBy(() -> new SkillsPlan(mates, opening, Progress.NONE))
                .hasMessageContaining("no position of mine gives twins for mate2");
    }

    @Test
    void theCheckFindsEachKindOfFault() {
        Pair good = ShippedTwins.of(Skill.MATE2).get(0);
        Statement.OfMove claim = good.claim();
        Statement deeper = new Statement.OfMove(Skill.MATE3, claim.mover(), claim.move());
        Pair unmatched = Twin.all(good.source().position(), good.no().origin()).stream()
                .filter(twin -> TwinConditions.met(claim, twin) && !claim.holds(twin.position()))
                .map(twin -> new Pair(good.source(), claim, good.yes(), twin))
                .filter(pair -> !new Matching(claim.move()).matches(pair.yes(), pair.no()))
                .findFirst()
                .orElseThrow();

        assertThat(fault(good, good)).contains("has given a pair already");
        assertThat(fault(new Pair(good.source(), claim, good.no(), good.yes()))).contains("false in the true twin");
        assertThat(fault(new Pair(good.source(), claim, good.yes(), good.yes())))
                .contains("true in the false twin");
        assertThat(fault(new Pair(good.source(), deeper, good.yes(), good.no())))
                .contains("lacks what both");
        assertThat(fault(new Pair(
                        good.source(),
                        claim,
                        good.yes(),
                        ShippedTwins.all().get(0).no())))
                .contains("not two shifts");
        assertThat(fault(unmatched)).contains("differ in their replies");
        assertThat(TwinCheck.ofItems(TwinItems.of(unmatched, 1, StateFormat.BOARD)))
                .hasSize(2)
                .allMatch(fault -> fault.reason().contains("differ in their replies"));
    }

    @Test
    void theCheckOfARunFindsAChangedLabelOrState() {
        List<Item> pair = TwinItems.of(ShippedTwins.of(Skill.MATE3).get(0), 1, StateFormat.BOARD);
        Item one = pair.get(0);
        Item other = pair.get(1);

        assertThat(TwinCheck.ofItems(List.of(changed(one, one.state(), other), other)))
                .extracting(TwinCheck.Fault::reason)
                .contains("mate3-1a: its label is wrong");
        assertThat(TwinCheck.ofItems(List.of(changed(one, other.state(), one), other)))
                .extracting(TwinCheck.Fault::reason)
                .contains("mate3-1a: its state and its FEN differ");
        assertThat(TwinCheck.ofItems(List.of(changed(one, one.state() + "\nThe statement is true.", one), other)))
                .singleElement()
                .asString()
                .contains("not just its position");
        assertThat(TwinCheck.ofItems(List.of(one))).singleElement().asString().contains("has no twin");
    }

    @Test
    void damagedTextIsRefusedWithItsLine() {
        String text = TwinFile.write(ShippedTwins.all().subList(0, 2));

        assertThatThrownBy(() -> TwinFile.read(text.replace("twins 1", "twins 2")))
                .hasMessageContaining("oneply twins 1");
        assertThatThrownBy(() -> TwinFile.read(text + "piece\tx\n")).hasMessageContaining("line 4");
    }

    private static Item changed(Item item, String state, Item labelledAs) {
        return new Item(
                item.id(), item.group(), item.twin(), state, item.questions(), labelledAs.expected(), item.extra());
    }

    private static String fault(Pair... pairs) {
        List<TwinCheck.Fault> faults = TwinCheck.ofPairs(List.of(pairs), Progress.NONE);
        assertThat(faults).hasSize(1);
        return faults.get(0).reason();
    }
}
