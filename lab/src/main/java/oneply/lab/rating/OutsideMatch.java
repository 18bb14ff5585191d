package oneply.lab.rating;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import oneply.lab.stats.PairCounts;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/** The games of one match in the file's order, and its pairs in launch order as far as the first gap. */
record OutsideMatch(
        List<OutsideGame> games,
        List<List<OutsideGame>> pairs,
        @Nullable String problem) {
    private static final int MOST_PAIRS_IN_A_ROUND = 16;
    /** So many of the first games to finish show which rounds began at once. */
    private static final int EARLY_GAMES = 16;

    /** A place in a match's schedule. */
    private record Slot(long order, Color side) {
        static Slot of(OutsideGame game) {
            return new Slot(game.order(), game.side());
        }
    }

    /**
     * Tournament managers append to their file, and each match counts its rounds from the start. So a match ends where a
     * round comes once too often. No tag says how many pairs a round holds: it is the least under which every match has
     * the first round. Where that leaves doubt, it is the one under which most games pair up. Neither depends on who won.
     */
    static List<OutsideMatch> in(List<OutsideGame> games) {
        List<OutsideMatch> whole = List.of(of(games));
        if (games.stream().anyMatch(game -> game.order() == OutsideGame.UNKNOWN)) {
            return whole;
        }
        long first = games.stream().mapToLong(OutsideGame::round).min().orElseThrow();
        ToLongFunction<List<OutsideMatch>> lateStarts = matches -> matches.stream()
                .filter(match -> match.games.stream().noneMatch(game -> game.round() == first))
                .count();
        List<List<OutsideMatch>> readings = new ArrayList<>();
        long rounds = games.stream().map(OutsideGame::round).distinct().count();
        boolean settled = false;
        for (int perRound = 1; perRound <= MOST_PAIRS_IN_A_ROUND && !settled; perRound++) {
            List<OutsideMatch> matches =
                    split(games, perRound).stream().map(OutsideMatch::of).toList();
            readings.add(matches);
            // Of two rounds, any part of a long first one would pass for a match.
            settled = matches.size() == 1 || (rounds > 2 && lateStarts.applyAsLong(matches) == 0);
        }
        if (!settled || rounds == 1) {
            // Of equal readings the first stands. One round is one match, unless that leaves games unpaired.
            readings.add(rounds == 1 ? 0 : readings.size(), whole);
        }
        return readings.stream()
                .filter(matches -> lateStarts.applyAsLong(matches) <= 1)
                .min(Comparator.<List<OutsideMatch>>comparingInt(matches -> -matches.stream()
                                .mapToInt(match -> match.pairs.size())
                                .sum())
                        .thenComparingLong(lateStarts))
                .orElseThrow();
    }

    PairCounts counts() {
        return pairs.stream()
                .map(pair ->
                        PairCounts.ofPair(pair.get(0).halfPoints() + pair.get(1).halfPoints()))
                .reduce(PairCounts.NONE, PairCounts::plus);
    }

    private static List<List<OutsideGame>> split(List<OutsideGame> games, int perRound) {
        List<List<OutsideGame>> parts = new ArrayList<>(List.of(new ArrayList<>()));
        Map<Slot, Integer> filled = new HashMap<>();
        for (OutsideGame game : games) {
            if (filled.merge(Slot.of(game), 1, Integer::sum) > perRound) {
                filled = new HashMap<>(Map.of(Slot.of(game), 1));
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(game);
        }
        for (int i = 1; i < parts.size(); i++) {
            List<OutsideGame> earlier = parts.get(i - 1);
            while (earlier.size() > 1 && belongsToNext(earlier, parts.get(i))) {
                parts.get(i).add(0, earlier.remove(earlier.size() - 1));
            }
        }
        return parts;
    }

    /** The first game of a match to finish may be from a round that the match before never reached. */
    private static boolean belongsToNext(List<OutsideGame> earlier, List<OutsideGame> next) {
        OutsideGame last = earlier.get(earlier.size() - 1);
        Predicate<OutsideGame> partner = game -> game.side() != last.side()
                && game.opening().equals(last.opening())
                && Math.abs(game.round() - last.round()) <= 1;
        return next.stream().limit(EARLY_GAMES).anyMatch(game -> game.round() >= last.round())
                && next.stream().map(Slot::of).noneMatch(Slot.of(last)::equals)
                && next.stream().anyMatch(partner)
                && earlier.stream().noneMatch(partner);
    }

    private static OutsideMatch of(List<OutsideGame> games) {
        List<OutsideGame> launched = new ArrayList<>(games);
        if (games.stream().allMatch(game -> game.order() != OutsideGame.UNKNOWN)) {
            launched.sort(Comparator.comparingLong(OutsideGame::order));
        }
        List<List<OutsideGame>> pairs = pairs(launched);
        for (int i = 0; i < pairs.size(); i++) {
            String problem = problemWith(pairs.get(i));
            if (problem != null) {
                return new OutsideMatch(games, pairs.subList(0, i), problem);
            }
        }
        return new OutsideMatch(games, pairs, null);
    }

    /** In the order of their first games; one without a partner stands alone. */
    private static List<List<OutsideGame>> pairs(List<OutsideGame> games) {
        List<List<OutsideGame>> pairs = new ArrayList<>();
        Map<String, Deque<List<OutsideGame>>> waiting = new HashMap<>();
        // Where games share rounds, a pair never spans two.
        boolean roundsHoldPairs =
                games.stream().map(OutsideGame::round).distinct().count() < games.size();
        for (OutsideGame game : games) {
            String key = game.opening() + (roundsHoldPairs ? " " + game.round() : "");
            Deque<List<OutsideGame>> sameOpening = waiting.computeIfAbsent(key, opening -> new ArrayDeque<>());
            if (!sameOpening.isEmpty() && sameOpening.getFirst().get(0).side() != game.side()) {
                sameOpening.removeFirst().add(game);
            } else {
                List<OutsideGame> pair = new ArrayList<>(List.of(game));
                pairs.add(pair);
                sameOpening.addLast(pair);
            }
        }
        return pairs;
    }

    private static @Nullable String problemWith(List<OutsideGame> pair) {
        for (OutsideGame game : pair) {
            if (game.halfPoints() == OutsideGame.UNKNOWN) {
                return "the game at line " + game.line() + " has no result or cannot be read";
            }
        }
        return pair.size() == 2
                ? null
                : "the game at line " + pair.get(0).line()
                        + " has no partner with the same opening and the other colour";
    }
}
