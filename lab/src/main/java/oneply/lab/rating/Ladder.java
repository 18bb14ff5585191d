package oneply.lab.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import oneply.lab.engine.EngineSetup;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.PlayerSpec;
import oneply.lab.stats.PairCounts;

/**
 * Opponents from the random mover up to Stockfish's top setting, for one build. Below Stockfish's floor the rungs mix
 * in random moves, and their labels hang from the floor by a chain of measured matches.
 *
 * @param links from the floor downwards
 */
public record Ladder(String engine, String title, List<Link> links) {
    public static final int FLOOR = 1320;

    /** The share of random moves on each rung from the floor down. */
    public static final List<Double> RANDOM_SHARES = List.of(0.0, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0);

    /** What Stockfish's authors give for the tie between their settings and a rating list. */
    private static final double SETTING_ERROR = 100;

    private static final int STEP = 250;
    private static final int CEILING = 3190;

    /** The match between two neighbouring rungs, as the one with fewer random moves scored it. */
    public record Link(double stronger, double weaker, List<Integer> pairs) {
        public Rating rating() {
            return Rating.of(PairCounts.of(pairs));
        }
    }

    /** Weakest first. */
    public List<Rung> rungs() {
        List<Rung> rungs = new ArrayList<>();
        for (int elo = FLOOR; elo <= CEILING; elo += STEP) {
            rungs.add(rung(elo, 0, elo, SETTING_ERROR));
        }
        double label = FLOOR;
        double error = SETTING_ERROR;
        for (Link link : links) {
            Rating match = link.rating();
            label -= Objects.requireNonNull(match.eloDifference(), "a link without a finite gap");
            // The matches are independent, so their errors add in squares.
            error = Math.hypot(error, Objects.requireNonNull(match.halfWidth(), "an unbounded link"));
            rungs.add(rung(FLOOR, link.weaker(), label, error));
        }
        rungs.sort(Comparator.comparingDouble(Pilot::labelOf));
        return rungs;
    }

    /** Where a pilot begins: the middle of the measured rungs, since models without search stand there. */
    public Rung start() {
        return rungs().get(links.size() / 2);
    }

    /** A player that the user named, with the label that this ladder has for it, if any. */
    public Optional<Rung> labelled(PlayerSetup player) {
        EngineSetup setup = player.engine();
        if (setup == null || setup.elo() == null || !setup.engine().equals(engine)) {
            return Optional.empty();
        }
        if (player.random() == 0) {
            return Optional.of(
                    new Rung(player.name(), player.spec(), setup.elo().doubleValue(), SETTING_ERROR));
        }
        return rungs().stream()
                .filter(rung -> rung.name().equals(player.name()))
                .findFirst()
                .map(rung -> new Rung(player.name(), player.spec(), rung.label(), rung.labelError()));
    }

    private Rung rung(int elo, double random, double label, double error) {
        return new Rung(
                PlayerSetup.engineName(title + " " + elo, random),
                new PlayerSpec(engine, elo, null, random).text(),
                Math.rint(label),
                Math.rint(error));
    }
}
