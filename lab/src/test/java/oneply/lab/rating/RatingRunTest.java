package oneply.lab.rating;

import static oneply.lab.rating.StagedGames.Result.DRAW;
import static oneply.lab.rating.StagedGames.Result.ENGINE_FAULT;
import static oneply.lab.rating.StagedGames.Result.LOSS;
import static oneply.lab.rating.StagedGames.Result.REFUSAL;
import static oneply.lab.rating.StagedGames.Result.WIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.Exclusion;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;
import oneply.lab.stats.PairCounts;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingRunTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 16})
    void itStopsAtTheFirstPairThatReachesTheTargetAtAnyConcurrency(int concurrency) {
        RatingSettings settings = StagedGames.settings(100, 1000, OnExclusion.END);
        StagedGames games = new StagedGames(unit -> DRAW);
        assertThat(games.run(settings, concurrency).reason()).isEqualTo(StopReason.TARGET);

        int needed = IntStream.range(1, 99)
                .filter(n -> Rating.of(new PairCounts(0, 0, n, 0, 0)).halfWidth() != null
                        && Rating.of(new PairCounts(0, 0, n, 0, 0)).halfWidth() <= 100)
                .findFirst()
                .orElseThrow();
        RatingSummary summary = new Standings(settings, games).summary();
        assertThat(summary.rating().pairs()).containsExactly(0, 0, needed, 0, 0);
        assertThat(summary.estimate()).isEqualTo(600);
        assertThat(summary.games())
                .isEqualTo(summary.draws() + summary.unusedGames().size());
        assertThat(summary.exclusions()).isZero();
        assertThat(summary.identicalGames()).isEqualTo(2 * needed - 2);
    }

    @Test
    void allLossesGiveAnUnboundedSideAndNoEstimate() {
        RatingSettings settings = StagedGames.settings(100, 41, OnExclusion.END);
        StagedGames games = new StagedGames(unit -> LOSS);
        assertThat(games.run(settings, 3).reason()).isEqualTo(StopReason.MAX_GAMES);
        RatingSummary summary = new Standings(settings, games).summary();
        assertThat(summary)
                .extracting("losses", "games", "estimate", "rating.eloLow", "rating.unboundedLow")
                .containsExactly(40, 40, null, null, true);
        assertThat(summary.rating().eloHigh()).isCloseTo(-206.085064, within(1e-6));
    }

    @Test
    void aRefusalEndsTheRunAndOnlyThePairsBeforeItCount() {
        RatingSettings settings = StagedGames.settings(20, 100, OnExclusion.END);
        StagedGames games = new StagedGames(unit -> unit == 7 ? REFUSAL : WIN);
        assertThat(games.run(settings, 8).reason()).isEqualTo(StopReason.EXCLUSION);
        RatingSummary summary = new Standings(settings, games).summary();
        assertThat(summary).extracting("wins", "losses", "draws", "exclusions").containsExactly(6, 0, 0, 1);
        assertThat(summary.unusedGames()).contains(6L);
        assertThat(games.run(settings, 8).reason()).isEqualTo(StopReason.EXCLUSION);
        assertThat(new Standings(settings, games).summary().rating()).isEqualTo(summary.rating());
    }

    @Test
    void afterAnEngineFaultTheGameResumesAndCountsNormally() {
        RatingSettings settings = StagedGames.settings(20, 10, OnExclusion.END);
        AtomicBoolean broken = new AtomicBoolean(true);
        StagedGames games = new StagedGames(unit -> unit == 4 && broken.get() ? ENGINE_FAULT : WIN);
        assertThat(games.run(settings, 1).reason()).isEqualTo(StopReason.ENGINE_FAULT);
        assertThat(new Standings(settings, games).summary().excludedGames())
                .extracting(RatedGame::exclusion)
                .containsExactly(new Exclusion(Exclusion.Kind.ENGINE_FAULT, "staged crash"));

        broken.set(false);
        games.resuming(4);
        assertThat(games.run(settings, 1).reason()).isEqualTo(StopReason.MAX_GAMES);
        assertThat(new Standings(settings, games).summary())
                .extracting("wins", "exclusions", "games")
                .containsExactly(10, 0, 10);
    }

    @Test
    void declaredBoundsKeepTwoSetsOfCounts() {
        // Ten lost pairs, one of them with an unknown game, then 5, 21, 4 and 10 of the other scores.
        List<StagedGames.Result> first = List.of(LOSS, LOSS, DRAW, DRAW, WIN);
        List<StagedGames.Result> second = List.of(LOSS, DRAW, DRAW, WIN, WIN);
        StagedGames games = new StagedGames(unit -> {
            int score = (int)
                    LongStream.of(10, 15, 36, 40).filter(end -> unit / 2 >= end).count();
            return unit == 0 ? ENGINE_FAULT : (unit % 2 == 0 ? first : second).get(score);
        });
        RatingSettings settings = StagedGames.settings(20, 100, OnExclusion.BOUND);
        assertThat(games.run(settings, 4).reason()).isEqualTo(StopReason.MAX_GAMES);
        RatingSummary summary = new Standings(settings, games).summary();
        Rating rating = summary.rating();
        assertThat(rating)
                .extracting("pairs", "pairsAsWins", "score", "scoreRange")
                .containsExactly(List.of(10, 5, 21, 4, 10), List.of(9, 5, 22, 4, 10), null, List.of(0.495, 0.505));
        assertThat(rating.scoreLow()).isCloseTo(0.353527, within(1e-6));
        assertThat(rating.scoreHigh()).isCloseTo(0.644573, within(1e-6));
        assertThat(summary.wins() + summary.draws() + summary.losses()).isEqualTo(99);
    }

    @Test
    void boundsGiveUpPastOneGameInTwenty() {
        RatingSettings settings = StagedGames.settings(20, 1000, OnExclusion.BOUND);
        StagedGames games = new StagedGames(unit -> unit >= 100 && unit % 2 == 0 ? REFUSAL : DRAW);
        assertThat(games.run(settings, 1))
                .isEqualTo(new Outcome(StopReason.EXCLUSION, "6 of 112 games are excluded, which is more than 5%"));
    }

    @Test
    void thePilotClimbsIsPublishedAndIsNotCounted() {
        List<Rung> rungs = IntStream.range(0, 9)
                .mapToObj(i -> new Rung("r" + i, "r" + i, 250.0 * i, 0.0))
                .toList();
        RatingSettings settings = StagedGames.settings(rungs, 500.0, 20, 20, OnExclusion.END);
        StagedGames games = new StagedGames(unit -> unit < 12 ? WIN : LOSS);
        games.run(settings, 8);
        Standings standings = new Standings(settings, games);
        RatingSummary summary = standings.summary();
        assertThat(summary.pilot())
                .extracting(pair -> pair.opponent().label())
                .hasSize(6)
                .startsWith(500.0, 750.0)
                .isSorted();
        assertThat(summary).extracting("wins", "losses", "games").containsExactly(0, 8, 20);
        assertThat(summary.reference().label()).isGreaterThan(1250);
        assertThat(standings.games().subList(12, 20))
                .allMatch(game -> game.opponent().equals(summary.reference().name()));
    }

    @Test
    void twoDeterministicPlayersMeetOnceInEachOpening() {
        ScriptedModel model = new ScriptedModel((call, request) ->
                Baseline.of(Rule.ONE_PLY).decide(new Request(request.state(), request.questions(), 0.1, 0)));
        model.traits = Set.of(ModelDeclaration.Trait.DETERMINISTIC);
        Player player = new ModelPlayer(model);
        RatingSettings settings = new RatingSettings(
                "m",
                player.setup(),
                List.of(new Rung("m", "m", null, null)),
                null,
                player.setup(),
                100,
                1000,
                OnExclusion.END,
                OnRefusal.EXCLUDE,
                Asking.DEFAULT,
                new Book("four", Book.STANDARD.openings().subList(0, 4)),
                3);
        MemoryLog log = new MemoryLog();
        assertThat(RunContext.unattended(log, Limits.NONE).execute(new RatingRun(settings, player, spec -> player)))
                .isEqualTo(Outcome.COMPLETED);
        Standings standings = new Standings(settings, log);
        assertThat(standings.games())
                .extracting(game -> game.opening() + game.side())
                .hasSize(8)
                .doesNotHaveDuplicates();
        assertThat(standings.summary().rating())
                .extracting("method", "scoreLow", "scoreHigh")
                .containsExactly(Rating.EXHAUSTIVE, 0.5, 0.5);
    }

    @Test
    void anUnfinishedExhaustiveRunAllowsForAnyResultInTheOtherOpenings() {
        PairCounts fourWon = new PairCounts(0, 0, 0, 0, 4);
        assertThat(Rating.exhaustive(fourWon, fourWon, 16))
                .extracting("scoreLow", "scoreHigh")
                .containsExactly(0.25, 1.0);
    }

    @Test
    void theStandardBookHasSixteenDifferentPositionsAfterFourPlies() {
        assertThat(Book.STANDARD.openings())
                .allMatch(opening -> opening.moves().size() == 4)
                .extracting(opening -> opening.game().position().key())
                .hasSize(16)
                .doesNotHaveDuplicates();
    }

    @Test
    void aTargetThatMayNeverBeReachedIsRefused() {
        assertThatThrownBy(() -> StagedGames.settings(19, 100, OnExclusion.END)).isInstanceOf(BadInputException.class);
    }
}
