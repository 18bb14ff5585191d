package oneply.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import oneply.lab.run.Seeds;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

class SheetTest {
    private static final List<Move> MOVES = Position.start().legalMoves();
    private static final List<List<Move>> CLASSES =
            List.of(MOVES.subList(0, 3), MOVES.subList(3, 5), MOVES.subList(5, 20));

    @Test
    void aKeyThatMissedReplacesTheLastWrongMoveOfItsClass() {
        assertThat(draw(List.of(4), 4)).containsExactly(0, 1, 2, 4);
        assertThat(draw(List.of(19), 7)).containsExactly(0, 1, 2, 3, 4, 5, 19);
    }

    @Test
    void withoutOneOfItsClassItReplacesTheLastOfAll() {
        assertThat(draw(List.of(19), 4)).containsExactly(0, 1, 2, 19);
    }

    @Test
    void keysPastHalfGiveWayToTheNextWrongMoves() {
        assertThat(draw(List.of(0, 1, 2), 4)).containsExactly(0, 1, 3, 4);
    }

    @Test
    void anySheetHasAKeyAndAtLeastAsManyWrongMoves() throws InterruptedException {
        Random random = new Random(5);
        for (Position position : RandomPlay.positions(5, 2000)) {
            List<Move> legal = new ArrayList<>(position.legalMoves());
            if (legal.size() < 2) {
                continue;
            }
            Seeds.shuffle(legal, random);
            List<Move> keys = legal.subList(0, 1 + random.nextInt(legal.size() - 1));
            int most = 2 + random.nextInt(legal.size() - 1);
            List<Move> sheet =
                    Sheet.draw(Ranking.FORCING.classes(position, random), keys, most, OptionOrder.SHUFFLED, random);
            long offeredKeys = sheet.stream().filter(keys::contains).count();
            assertThat(sheet).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(most);
            assertThat(offeredKeys).isBetween(1L, sheet.size() / 2L);
            if (legal.size() - keys.size() >= most) {
                assertThat(sheet).hasSize(most);
            }
        }
    }

    @Test
    void theKeyIsEquallyLikelyInEverySlot() {
        int[] slots = new int[4];
        for (int seed = 0; seed < 4000; seed++) {
            slots[
                    Sheet.draw(CLASSES, List.of(MOVES.get(19)), 4, OptionOrder.SHUFFLED, Seeds.random(seed))
                            .indexOf(MOVES.get(19))]++;
        }
        assertThat(Arrays.stream(slots)).allMatch(count -> count > 900 && count < 1100);
    }

    private static List<Integer> draw(List<Integer> keys, int most) {
        return Sheet.draw(CLASSES, keys.stream().map(MOVES::get).toList(), most, OptionOrder.UCI, new Random(1))
                .stream()
                .map(MOVES::indexOf)
                .toList();
    }
}
