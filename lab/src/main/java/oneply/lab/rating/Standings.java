package oneply.lab.rating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameLabels;
import oneply.lab.play.GameSuspended;
import oneply.lab.play.Moved;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.EventSource;
import oneply.lab.run.Started;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/** Reads a rating run back from its journal, with the same tally that ran it. */
public final class Standings {
    private static final int MOST_STEPS = 120;

    private final RatingSettings settings;
    private final Tally tally;
    private final Map<Long, GameBegan> begun = new TreeMap<>();
    private final Map<Long, GameEnded> ended = new HashMap<>();
    private final Map<Long, GameSuspended> suspended = new HashMap<>();
    private final GameLabels labels = new GameLabels();
    private final List<GameEnded> counted = new ArrayList<>();
    private final List<RatingSummary.Step> steps = new ArrayList<>();

    public Standings(RatingSettings settings, EventSource events) {
        this.settings = settings;
        this.tally = new Tally(settings, (asWhite, asBlack, soFar) -> {
            counted.addAll(List.of(asWhite, asBlack));
            steps.add(new RatingSummary.Step(steps.size() + 1, soFar.eloDifference(), soFar.eloLow(), soFar.eloHigh()));
        });
        events.replay(Set.of(Started.class, GameBegan.class, GameSuspended.class, GameEnded.class), event -> {
            if (event instanceof GameBegan game) {
                begun.put(game.unit(), game);
            } else if (event instanceof GameSuspended game) {
                suspended.put(game.unit(), game);
            } else if (event instanceof GameEnded game) {
                ended.put(game.unit(), game);
                tally.add(game);
            } else {
                // A resume takes the suspended games up again.
                suspended.clear();
            }
        });
        // Moves are most of a journal, so they are read only where they can matter.
        if (Stream.of(settings.player(), settings.firstOpponent())
                .map(PlayerSetup::model)
                .anyMatch(model -> model != null && model.has(Trait.LABEL_MASS))) {
            events.replay(Set.of(Moved.class), event -> labels.add((Moved) event));
        }
    }

    /** Every game begun, in launch order. */
    public List<RatedGame> games() {
        return begun.values().stream().map(this::describe).toList();
    }

    public RatingSummary summary() {
        Rating rating = tally.rating();
        RatingSummary.Reference reference = tally.piloting() ? null : reference();
        Double label = reference == null ? null : reference.label();
        List<RatedGame> games = games();
        List<RatedGame> excluded =
                games.stream().filter(game -> game.exclusion() != null).toList();
        Map<String, String> versions = new TreeMap<>();
        ended.values().forEach(game -> versions.putAll(game.versions()));
        return new RatingSummary(
                rating,
                reference,
                sum(label, rating.eloDifference()),
                sum(label, rating.eloLow()),
                sum(label, rating.eloHigh()),
                scoring(2),
                scoring(1),
                scoring(0),
                excluded.size(),
                (int) counted.stream().filter(game -> game.forfeit() != null).count(),
                games.size(),
                excluded,
                games.stream()
                        .filter(game -> game.use() == RatedGame.Use.UNUSED && game.exclusion() == null)
                        .map(RatedGame::unit)
                        .toList(),
                counted.size()
                        - (int) counted.stream()
                                .map(game -> game.fingerprint() + game.unit() % 2)
                                .distinct()
                                .count(),
                counted.stream().mapToInt(GameEnded::shallowMoves).sum(),
                counted.stream().mapToInt(GameEnded::narrowedMoves).sum(),
                versions,
                tally.pilotPairs(),
                thinnedSteps(),
                labels.cautions());
    }

    private RatedGame describe(GameBegan game) {
        long pair = game.unit() / 2;
        RatedGame.Use use = pair < settings.pilotPairs()
                ? RatedGame.Use.PILOT
                : pair < tally.prefix() ? RatedGame.Use.COUNTED : RatedGame.Use.UNUSED;
        Color side = RatingRun.ratedSide(game.unit());
        String opponent = (side == Color.WHITE ? game.black() : game.white()).name();
        String opening = game.opening().name();
        GameEnded end = ended.get(game.unit());
        if (end != null) {
            return new RatedGame(
                    game.unit(),
                    pair + 1,
                    side,
                    opponent,
                    opening,
                    use,
                    end.result(),
                    end.ending(),
                    end.exclusion(),
                    end.forfeit(),
                    end.plies());
        }
        GameSuspended pause = suspended.get(game.unit());
        return new RatedGame(
                game.unit(),
                pair + 1,
                side,
                opponent,
                opening,
                use,
                GameEnded.NO_RESULT,
                null,
                pause == null ? null : pause.exclusion(),
                null,
                pause == null ? null : pause.plies());
    }

    private RatingSummary.Reference reference() {
        Rung rung = tally.opponent();
        GameBegan first = begun.get(2L * settings.pilotPairs());
        PlayerSetup player =
                first != null ? first.black() : settings.pilotStart() == null ? settings.firstOpponent() : null;
        return new RatingSummary.Reference(rung.name(), rung.spec(), rung.label(), rung.labelError(), player);
    }

    private int scoring(int halfPoints) {
        return (int) counted.stream()
                .filter(game -> GameEnded.halfPoints(game.result(), RatingRun.ratedSide(game.unit()), -1) == halfPoints)
                .count();
    }

    private List<RatingSummary.Step> thinnedSteps() {
        int stride = 1 + (steps.size() - 1) / MOST_STEPS;
        return IntStream.range(0, steps.size())
                .filter(i -> (steps.size() - 1 - i) % stride == 0)
                .mapToObj(steps::get)
                .toList();
    }

    private static @Nullable Double sum(@Nullable Double label, @Nullable Double difference) {
        return label == null || difference == null ? null : label + difference;
    }
}
