package oneply.store.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.SelfPlaySets;
import oneply.rules.Color;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedSetsTest {
    @TempDir
    Path folder;

    private List<LabelledPosition> group(String group) {
        return new SetStore(folder).find("selfplay-" + group).load().positions();
    }

    private static List<Piece> pieces(Position position) {
        return Arrays.stream(Square.values())
                .flatMap(square -> position.pieceAt(square).stream())
                .toList();
    }

    private static int lead(Position position) {
        Map<Character, Integer> worth = Map.of('P', 1, 'N', 3, 'B', 3, 'R', 5, 'Q', 9);
        return pieces(position).stream()
                .mapToInt(piece ->
                        worth.getOrDefault(piece.role().letter(), 0) * (piece.color() == position.turn() ? 1 : -1))
                .sum();
    }

    private int[] measure(String group, ToIntFunction<Position> feature) {
        return group(group).stream()
                .map(LabelledPosition::position)
                .mapToInt(feature)
                .toArray();
    }

    @Test
    void theDefaultsGenerateThemByteForByte() throws IOException {
        GeneratedSets.write(
                new SetStore(folder), SelfPlaySets.DEFAULT_SEED, SelfPlaySets.DEFAULT_SIZE, null, false, Progress.NONE);
        assertThat(folder.toFile().list()).hasSize(8);
        for (String file : folder.toFile().list()) {
            try (InputStream shipped = StoredSet.class.getResourceAsStream("shipped/" + file)) {
                assertThat(shipped).as(file).isNotNull();
                assertThat(folder.resolve(file)).hasBinaryContent(shipped.readAllBytes());
            }
        }
    }

    @Test
    void aMissingOneIsBlamedOnTheBuild() {
        assertThatThrownBy(() -> new StoredSet("absent", null).load())
                .hasMessageContainingAll("the shipped set absent", "build or install it again")
                .hasMessageNotContaining("null");
    }

    @Test
    void otherSettingsCannotTakeTheirNames() {
        assertThatThrownBy(() -> GeneratedSets.write(new SetStore(folder), 2, 10, "selfplay", true, Progress.NONE))
                .hasMessageContaining("shipped set");
    }

    @Test
    void eachVerifiesAndHasBothColoursAndEnoughHardPositions() {
        for (String group : SelfPlaySets.GROUPS) {
            assertThat(SetVerifier.verify(new SetStore(folder).find("selfplay-" + group), 2, Progress.NONE)
                            .differences())
                    .isEmpty();
            assertThat(group(group))
                    .hasSize(240)
                    .allMatch(position -> position.group().equals(group));
            assertThat(group(group))
                    .filteredOn(position -> position.position().turn() == Color.WHITE)
                    .hasSize(120);
            assertThat(group(group)).filteredOn(LabelledPosition::hard).hasSize(group.equals("quiet") ? 0 : 80);
        }
    }

    @Test
    void noGameGivesTwoPositions() {
        assertThat(SelfPlaySets.GROUPS.stream()
                        .flatMap(group -> group(group).stream())
                        .map(position -> position.id().replaceAll("-ply.*", "")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noSurfaceFeatureTellsAMateFromAQuietPosition() {
        Map<String, ToIntFunction<Position>> features = Map.of(
                "move number",
                Position::fullmoveNumber,
                "men",
                position -> pieces(position).size(),
                "material lead",
                ShippedSetsTest::lead,
                "legal moves",
                Position::legalMoveCount,
                "checks",
                position -> (int) position.legalMoves().stream()
                        .filter(position::givesCheck)
                        .count(),
                "in check",
                position -> position.inCheck() ? 1 : 0);
        features.forEach((name, feature) -> {
            int[] quiet = measure("quiet", feature);
            for (String group : List.of("mate1", "mate2", "mate3")) {
                double auc = Arrays.stream(measure(group, feature))
                        .boxed()
                        .flatMapToDouble(mate ->
                                Arrays.stream(quiet).mapToDouble(other -> (Integer.signum(mate - other) + 1) / 2.0))
                        .average()
                        .orElseThrow();
                assertThat(auc).as("AUC of %s for %s", name, group).isBetween(0.46, 0.54);
            }
        });
    }
}
