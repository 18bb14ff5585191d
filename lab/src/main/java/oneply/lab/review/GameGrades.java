package oneply.lab.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameEnded;
import oneply.lab.play.PersonGame;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.PlayerSetup;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/**
 * What a run's graded games come to.
 *
 * @param scorer null while no game is graded
 * @param graded how many of the run's {@code games} that engine has graded, at that depth
 * @param rejected moves left out because the engine rejects the position that they were played in
 * @param players a rating's rated player, or both sides of a single game, a model before an engine or a person
 */
public record GameGrades(
        @Nullable ScorerSetup scorer,
        int games,
        int graded,
        int rejected,
        List<PlayerQuality> players,
        List<String> cautions) {

    public static GameGrades none(int games) {
        return new GameGrades(null, games, 0, 0, List.of(), List.of());
    }

    /** Takes the games that one engine has graded at one depth. */
    public static final class Builder {
        private final ScorerSetup scorer;
        private final int games;
        private final Map<Integer, PlayerQuality.Builder> players = new LinkedHashMap<>();
        private final Set<String> caveats = new LinkedHashSet<>();
        private int graded;
        private int rejected;
        private int refusals;

        public Builder(ScorerSetup scorer, int games) {
            this.scorer = scorer;
            this.games = games;
        }

        /** {@code sides} has the colour of each player whose moves are wanted, in the same order in every game. */
        public void add(Scoresheet sheet, GameScores scores, List<Color> sides) {
            List<ScoredMove> moves = ScoredMove.all(sheet, scores);
            graded++;
            refusals += endsInRefusal(sheet)
                            && sides.contains(sheet.game().position().turn())
                    ? 1
                    : 0;
            rejected += sheet.moves().size() - moves.size();
            for (int place = 0; place < sides.size(); place++) {
                PlayerSetup player = sheet.player(sides.get(place));
                caveats.addAll(PlayerSetup.caveats(player, player));
                String name = player.markedName()
                        + (sides.size() == 1 ? "" : sides.get(place) == Color.WHITE ? " as White" : " as Black");
                players.computeIfAbsent(place, first -> new PlayerQuality.Builder(name, player.model()))
                        .add(sheet, moves, sides.get(place));
            }
        }

        public GameGrades build() {
            List<PlayerQuality> qualities =
                    players.values().stream().map(PlayerQuality.Builder::build).toList();
            return new GameGrades(scorer, games, graded, rejected, qualities, cautions(qualities));
        }

        private static boolean endsInRefusal(Scoresheet sheet) {
            Exclusion exclusion = sheet.exclusion();
            return exclusion != null
                    ? exclusion.kind() == Exclusion.Kind.REFUSAL
                    : sheet.ended()
                            .map(GameEnded::forfeit)
                            .filter(forfeit -> !PersonGame.isResignation(forfeit))
                            .isPresent();
        }

        private List<String> cautions(List<PlayerQuality> qualities) {
            List<String> cautions = new ArrayList<>(caveats);
            if (graded < games) {
                cautions.add(String.format(
                        Locale.ROOT,
                        "These figures rest on %,d of the run's %,d games, which may not be typical.",
                        graded,
                        games));
            }
            if (qualities.stream().anyMatch(player -> player.games() == 1)) {
                cautions.add(
                        "The moves of one game depend on one another, so one game gives no interval and separates nobody.");
            }
            int decided = qualities.stream().mapToInt(PlayerQuality::decided).sum();
            if (decided > 0) {
                cautions.add(String.format(
                        Locale.ROOT,
                        "%,d of the %,d moves were played with the game all but decided, where even a bad move often loses little. Hold a loss against its rivals here, not against that of another run.",
                        decided,
                        qualities.stream()
                                .mapToInt(player -> player.quality().n())
                                .sum()));
            }
            if (refusals > 0) {
                cautions.add(String.format(
                        Locale.ROOT,
                        "Refusals to move, which end a game and are not counted as losses: %,d.",
                        refusals));
            }
            if (rejected > 0) {
                cautions.add(String.format(
                        Locale.ROOT, "Moves left out because the engine rejects their position: %,d.", rejected));
            }
            return cautions;
        }
    }
}
