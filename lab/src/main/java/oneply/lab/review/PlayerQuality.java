package oneply.lab.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.grade.GradeCautions;
import oneply.lab.grade.GradeVerdict;
import oneply.lab.grade.LossDifference;
import oneply.lab.grade.MoveGrade;
import oneply.lab.grade.Quality;
import oneply.lab.grade.Rivals;
import oneply.lab.play.Scoresheet;
import oneply.rules.Color;
import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/**
 * The moves that one player chose in some games, beside what each rival would have chosen from the same options.
 *
 * @param games those in which it chose a move; games that repeat one another count as one
 * @param decided the moves played with a win percentage under 10 or over 90
 * @param undecidedLoss the mean loss of the other moves; null if there is none
 * @param differences its loss less each rival's but its own; none if it chose no move
 */
public record PlayerQuality(
        String name,
        String verdict,
        int games,
        int decided,
        @Nullable Double undecidedLoss,
        Quality quality,
        Map<String, Quality> rivals,
        Map<String, LossDifference> differences) {

    /** Takes a player's games one at a time, so that a long run need not be in memory. */
    static final class Builder {
        private final String name;
        private final @Nullable ModelDeclaration model;
        private final List<Quality.Pick> picks = new ArrayList<>();
        private final Map<String, List<Quality.Pick>> rivals = new LinkedHashMap<>();
        private final DoubleSummaryStatistics undecided = new DoubleSummaryStatistics();

        Builder(String name, @Nullable ModelDeclaration model) {
            this.name = name;
            this.model = model;
            Rivals.NAMES.forEach(rival -> rivals.put(rival, new ArrayList<>()));
        }

        void add(Scoresheet sheet, List<ScoredMove> moves, Color side) {
            String game = sheet.fingerprint();
            for (ScoredMove move : moves) {
                if (move.counted() && move.moved().color() == side) {
                    add(game, move);
                }
            }
        }

        PlayerQuality build() {
            int games = (int) picks.stream().map(Quality.Pick::game).distinct().count();
            Quality quality = Quality.of(picks);
            Map<String, Quality> qualities = new LinkedHashMap<>();
            rivals.forEach((rival, theirs) -> qualities.put(rival, Quality.of(theirs)));
            Map<String, LossDifference> differences = Rivals.differences(model, picks, rivals);
            int decided = picks.size() - (int) undecided.getCount();
            Double undecidedLoss = undecided.getCount() == 0 ? null : undecided.getAverage();
            String verdict = games > 1
                    ? GradeVerdict.loss(name, quality, qualities, differences)
                    : ofOneGame(quality, qualities);
            if (decided > 0 && undecidedLoss != null) {
                verdict += String.format(
                        Locale.ROOT,
                        " With the game still undecided, in %s, it lost %.1f.",
                        GradeCautions.counted(undecided.getCount()),
                        undecidedLoss);
            }
            return new PlayerQuality(name, verdict, games, decided, undecidedLoss, quality, qualities, differences);
        }

        private String ofOneGame(Quality quality, Map<String, Quality> theirs) {
            return quality.n() == 0
                    ? name + " chose no move."
                    : String.format(
                            Locale.ROOT,
                            "%s lost %.1f points of win percentage a move in this one game, over %s; random would have lost %.1f.",
                            name,
                            quality.winLoss(),
                            GradeCautions.counted(quality.n()),
                            requireNonNull(theirs.get(Rivals.RANDOM)).winLoss());
        }

        private void add(String game, ScoredMove move) {
            picks.add(new Quality.Pick(game, List.of(move.grade())));
            if (!move.decided()) {
                undecided.accept(move.grade().winLoss());
            }
            List<Move> offered = move.offered();
            Map<String, List<Integer>> chosen = Rivals.picks(move.position(), offered, move.scores());
            rivals.forEach((rival, theirs) -> theirs.add(new Quality.Pick(
                    game,
                    chosen.getOrDefault(rival, List.of()).stream()
                            .map(option -> MoveGrade.of(
                                    move.scores(), offered.get(option).uci()))
                            .toList())));
        }
    }
}
