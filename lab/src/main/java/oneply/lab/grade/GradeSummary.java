package oneply.lab.grade;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import oneply.lab.score.Usage;
import oneply.lab.stats.Clusters;
import oneply.lab.stats.Mean;

/**
 * What a run of grading comes to. It is an engine's opinion, which {@code graded_by} names. Losses are in points of win
 * percentage.
 *
 * @param rejected positions that the engine would not score, which are left out
 * @param differences the model's loss less each rival's, on the same options; empty before the first answer, and
 *     without the rival that the model itself is
 * @param expectedLoss if each move were drawn by the model's own probabilities
 * @param tau Kendall's tau-b between the probabilities and the scores, over the positions where it is defined
 * @param capped positions in which not every legal move was offered
 * @param capLoss the part of the loss that the cap alone caused, over all positions
 * @param confidentBlunders the most confident first
 */
public record GradeSummary(
        String verdict,
        List<String> cautions,
        String gradedBy,
        int rejected,
        int refusals,
        Quality quality,
        Map<String, Quality> rivals,
        Map<String, LossDifference> differences,
        Mean expectedLoss,
        Mean tau,
        int capped,
        Mean capLoss,
        BlunderWarning warning,
        List<GradeRow> confidentBlunders,
        List<String> versions,
        Usage usage) {
    private static final int MOST_BLUNDERS = 5;

    public static GradeSummary of(GradeSettings settings, GradedPositions positions) {
        List<GradedPosition> all = positions.answered();
        List<Quality.Pick> picks = all.stream().map(GradedPosition::pick).toList();
        Map<String, List<Quality.Pick>> theirs = new LinkedHashMap<>();
        Rivals.NAMES.forEach(
                name -> theirs.put(name, all.stream().map(one -> one.pick(name)).toList()));
        Map<String, Quality> rivals = new LinkedHashMap<>();
        theirs.forEach((name, its) -> rivals.put(name, Quality.of(its)));
        Quality quality = Quality.of(picks);
        Map<String, LossDifference> differences = Rivals.differences(settings.declaration(), picks, theirs);
        BlunderWarning warning =
                BlunderWarning.of(all.stream().flatMap(GradeSummary::choice).toList());
        String verdict =
                GradeVerdict.of(settings.declaration().marked(settings.model()), quality, rivals, differences, warning);
        return new GradeSummary(
                !all.isEmpty() && positions.done() < settings.positions() ? "The run is partial. " + verdict : verdict,
                GradeCautions.of(settings, positions),
                settings.scorer().text(),
                positions.rejected().size(),
                (int) all.stream().filter(one -> one.given() == null).count(),
                quality,
                rivals,
                differences,
                mean(all, one -> OptionalDouble.of(one.expectedLoss()), 0, MoveGrade.MOST_LOSS),
                mean(all, GradedPosition::tau, -1, 1),
                (int) all.stream().filter(GradedPosition::capped).count(),
                mean(all, one -> OptionalDouble.of(one.capLoss()), 0, MoveGrade.MOST_LOSS),
                warning,
                confidentBlunders(all, settings),
                positions.versions(),
                Usage.ofCalls(all.stream().map(one -> List.of(one.call())).toList()));
    }

    private static Stream<BlunderWarning.Choice> choice(GradedPosition position) {
        return Stream.ofNullable(position.given())
                .map(given -> new BlunderWarning.Choice(
                        given.confidence(), position.grades().size(), position.grade()));
    }

    private static List<GradeRow> confidentBlunders(List<GradedPosition> all, GradeSettings settings) {
        return all.stream()
                .filter(one -> one.given() != null && one.grade().mark() == MoveMark.BLUNDER)
                .sorted(Comparator.comparingDouble((GradedPosition one) ->
                                -requireNonNull(one.given()).confidence())
                        .thenComparingDouble(one -> -one.winLoss()))
                .limit(MOST_BLUNDERS)
                .map(position -> GradeRow.of(position, settings.declaration()))
                .toList();
    }

    /** Over the positions that have the figure. */
    private static Mean mean(
            List<GradedPosition> all, Function<GradedPosition, OptionalDouble> figure, double least, double most) {
        List<String> games = new ArrayList<>();
        DoubleStream.Builder values = DoubleStream.builder();
        for (GradedPosition position : all) {
            figure.apply(position).ifPresent(value -> {
                games.add(position.game());
                values.add(value);
            });
        }
        return new Clusters(games).mean(values.build().toArray(), least, most);
    }
}
