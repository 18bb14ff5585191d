package oneply.lab.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.Semaphore;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.OnExclusion;
import oneply.lab.run.Event;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Elo;
import oneply.lab.stats.PairCounts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Losses are quick and draws slow, as for a weak model, so the order in which games finish says something of their result. */
class CoverageSimulationTest {
    private static final int RUNS = 100;
    private static final int GAMES = 240;
    private static final int IN_FLIGHT = 128;
    private static final double TRUE_ELO = Elo.difference(0.1 + 0.4 / 2);

    @Test
    @Timeout(300)
    void launchOrderKeepsItsPromiseWhereFinishingOrderBreaksIt() {
        RatingSettings settings = StagedGames.settings(20, GAMES, OnExclusion.END);
        int missesInLaunchOrder = 0;
        int missesInFinishingOrder = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Simulation simulation = new Simulation(seed);
            simulation.run(settings, IN_FLIGHT);
            RatingSummary summary = new Standings(settings, simulation).summary();
            assertThat(summary.history()).hasSize(GAMES / 2);
            missesInLaunchOrder +=
                    summary.history().stream().anyMatch(step -> misses(step.eloLow(), step.eloHigh())) ? 1 : 0;
            missesInFinishingOrder += everMissesInFinishingOrder(simulation) ? 1 : 0;
        }
        System.out.printf(
                "Runs of %d that ever missed: %d in launch order, %d in finishing order%n",
                RUNS, missesInLaunchOrder, missesInFinishingOrder);
        assertThat(missesInLaunchOrder).isLessThanOrEqualTo(RUNS / 20);
        assertThat(missesInFinishingOrder).isGreaterThan(RUNS / 4);
    }

    private static boolean everMissesInFinishingOrder(Simulation simulation) {
        Map<Long, Integer> firstGames = new HashMap<>();
        PairCounts counts = PairCounts.NONE;
        for (Event event : simulation.log.events()) {
            if (event instanceof GameEnded game) {
                int points = GameEnded.halfPoints(game.result(), RatingRun.ratedSide(game.unit()), -1);
                Integer first = firstGames.putIfAbsent(game.unit() / 2, points);
                counts = first == null ? counts : counts.plus(PairCounts.ofPair(first + points));
                if (first != null
                        && misses(Rating.of(counts).eloLow(), Rating.of(counts).eloHigh())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean misses(Double low, Double high) {
        return (low != null && low > TRUE_ELO) || (high != null && high < TRUE_ELO);
    }

    /** Holds every game until all workers are busy, then lets go the one that would finish first. */
    private static final class Simulation extends StagedGames {
        private record Waiting(double finish, Semaphore turn) {}

        private final PriorityQueue<Waiting> waiting = new PriorityQueue<>(Comparator.comparingDouble(Waiting::finish));
        private double now;
        private int finished;

        Simulation(long seed) {
            super(unit -> {
                double lot = Seeds.random(Seeds.derive(seed, unit)).nextDouble();
                return lot < 0.5 ? Result.LOSS : lot < 0.9 ? Result.DRAW : Result.WIN;
            });
        }

        @Override
        public void commit(Event event) {
            super.commit(event);
            if (event instanceof GameBegan) {
                await(event.unit()).acquireUninterruptibly();
            } else if (event instanceof GameEnded) {
                finish();
            }
        }

        private synchronized Semaphore await(long unit) {
            double plies = (results.apply(unit) == Result.LOSS ? 43 : 209)
                    * (0.5 + Seeds.random(unit).nextDouble());
            Waiting game = new Waiting(now + plies, new Semaphore(0));
            waiting.add(game);
            releaseIfAllWait();
            return game.turn();
        }

        private synchronized void finish() {
            finished++;
            releaseIfAllWait();
        }

        private void releaseIfAllWait() {
            if (!waiting.isEmpty() && waiting.size() == Math.min(IN_FLIGHT, GAMES - finished)) {
                Waiting next = waiting.remove();
                now = next.finish();
                next.turn().release();
            }
        }
    }
}
