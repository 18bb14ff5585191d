package oneply.lab.rating;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.GameEnded;
import oneply.lab.stats.PairCounts;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnGame;
import org.jspecify.annotations.Nullable;

/**
 * Pairs up one player's games from a PGN file. Tournament managers write games as they finish, so the Round tag restores
 * the launch order; then a game's partner is the next with the same opening and the other colour.
 */
public final class OutsideGames {
    /** Our own exports set this tag to {@code no} on pilot and unused games. */
    public static final String COUNTED_TAG = "Counted";

    /** The comment that marks a book move, as fastchess and cutechess write it. */
    public static final String BOOK_COMMENT = "book";

    private static final Pattern ROUND = Pattern.compile("(\\d{1,9})(?:\\.(\\d{1,9}))?");
    private static final int UNKNOWN = -1;
    private static final String LOST = "\ufffd";
    private static final String SAVE_AS_UTF_8 =
            "The file is not UTF-8, so names that differ only in an accent cannot be told apart. If it has such names, save it as UTF-8.";

    private final String player;
    private final @Nullable String wantedOpponent;
    private final List<Played> games = new ArrayList<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> opponents = new TreeSet<>();
    private boolean accentsLost;

    /**
     * The pairs that count.
     *
     * @param unusedGames games after the first that has no result or no partner
     * @param problem which game that is, or null if all pair up
     * @param cautions what makes the counted pairs doubtful, a sentence each
     */
    public record Paired(
            String opponent,
            PairCounts counts,
            int unusedGames,
            @Nullable String problem,
            List<String> cautions) {}

    private record Played(
            long line, long round, Color side, String opening, int halfPoints, OutsideCautions.Traits traits) {}

    public OutsideGames(String player, @Nullable String opponent) {
        this.player = player;
        this.wantedOpponent = opponent;
    }

    public void add(PgnEntry entry) {
        String whiteTag = entry.tags().getOrDefault("White", "?");
        String blackTag = entry.tags().getOrDefault("Black", "?");
        String white = asAsked(whiteTag);
        String black = asAsked(blackTag);
        boolean lost = whiteTag.contains(LOST) || blackTag.contains(LOST);
        names.addAll(List.of(white, black));
        if (white.equals(player) && black.equals(player)) {
            throw new BadInputException("line " + entry.line() + ": both sides are called " + player
                    + ", so nobody can tell whose points they are" + (lost ? ". " + SAVE_AS_UTF_8 : ""));
        }
        Color side = white.equals(player) ? Color.WHITE : Color.BLACK;
        String opponent = side == Color.WHITE ? black : white;
        boolean wanted = (white.equals(player) || black.equals(player))
                && (wantedOpponent == null || wantedOpponent.equals(opponent));
        if (wanted && !"no".equals(entry.tags().get(COUNTED_TAG))) {
            opponents.add(opponent);
            accentsLost |= lost;
            PgnGame pgn = entry instanceof PgnEntry.Read read ? read.pgn() : null;
            games.add(new Played(
                    entry.line(),
                    round(entry),
                    side,
                    pgn == null ? "" : opening(pgn),
                    pgn == null ? UNKNOWN : GameEnded.halfPoints(pgn.result(), side, UNKNOWN),
                    OutsideCautions.Traits.of(entry)));
        }
    }

    /** A Latin-1 file loses its accents when read, so a name that was asked for is put through the same. */
    private String asAsked(String tag) {
        return Stream.of(player, wantedOpponent)
                .filter(name -> name != null && tag.contains(LOST))
                .filter(name ->
                        tag.equals(new String(name.getBytes(Charset.forName("windows-1252")), StandardCharsets.UTF_8)))
                .findFirst()
                .orElse(tag);
    }

    public Paired pairUp() {
        if (games.isEmpty()) {
            throw new BadInputException("there is no game of " + player
                    + (wantedOpponent == null ? "" : " against " + wantedOpponent) + " to count. "
                    + (names.isEmpty()
                            ? "The file holds no games."
                            : "The players are: "
                                    + String.join(", ", names.stream().limit(20).toList())));
        }
        if (opponents.size() > 1) {
            throw new BadInputException(player + " met " + opponents.size()
                    + " opponents, and an interval describes one matchup. Name one with --opponent: "
                    + String.join(", ", opponents.stream().limit(20).toList()));
        }
        if (games.stream().allMatch(game -> game.round() != UNKNOWN)) {
            games.sort(Comparator.comparingLong(Played::round));
        }
        PairCounts counts = PairCounts.NONE;
        String problem = null;
        OutsideCautions cautions = new OutsideCautions();
        for (List<Played> pair : pairs()) {
            problem = problemWith(pair);
            if (problem != null) {
                break;
            }
            counts = counts.plus(
                    PairCounts.ofPair(pair.get(0).halfPoints() + pair.get(1).halfPoints()));
            cautions.add(
                    pair.get(0).traits(),
                    pair.get(1).traits(),
                    pair.get(0).round() >> 32,
                    pair.get(1).round() >> 32);
        }
        if (counts.pairs() == 0) {
            throw new BadInputException(
                    "the games do not pair up: " + problem + ". A pair is one opening played with both colours.");
        }
        return new Paired(
                opponents.iterator().next(),
                counts,
                games.size() - 2 * (int) counts.pairs(),
                problem,
                Stream.concat(cautions.sentences().stream(), accentsLost ? Stream.of(SAVE_AS_UTF_8) : Stream.empty())
                        .toList());
    }

    /** In the order of their first games; one without a partner stands alone. */
    private List<List<Played>> pairs() {
        List<List<Played>> pairs = new ArrayList<>();
        Map<String, Deque<List<Played>>> waiting = new HashMap<>();
        // Where games share rounds, a pair never spans two.
        boolean roundsHoldPairs =
                games.stream().map(game -> game.round() >> 32).distinct().count() < games.size();
        for (Played game : games) {
            String key = game.opening() + (roundsHoldPairs ? " " + (game.round() >> 32) : "");
            Deque<List<Played>> sameOpening = waiting.computeIfAbsent(key, opening -> new ArrayDeque<>());
            if (!sameOpening.isEmpty() && sameOpening.getFirst().get(0).side() != game.side()) {
                sameOpening.removeFirst().add(game);
            } else {
                List<Played> pair = new ArrayList<>(List.of(game));
                pairs.add(pair);
                sameOpening.addLast(pair);
            }
        }
        return pairs;
    }

    private static @Nullable String problemWith(List<Played> pair) {
        for (Played game : pair) {
            if (game.halfPoints() == UNKNOWN) {
                return "the game at line " + game.line() + " has no result or cannot be read";
            }
        }
        return pair.size() == 2
                ? null
                : "the game at line " + pair.get(0).line()
                        + " has no partner with the same opening and the other colour";
    }

    private static long round(PgnEntry entry) {
        Matcher round = ROUND.matcher(entry.tags().getOrDefault("Round", ""));
        return round.matches()
                ? Long.parseLong(round.group(1)) << 32 | (round.group(2) == null ? 0 : Long.parseLong(round.group(2)))
                : UNKNOWN;
    }

    private static String opening(PgnGame pgn) {
        StringBuilder opening = new StringBuilder(pgn.game().start().key());
        List<Move> moves = pgn.game().moves();
        for (int ply = 1; pgn.comments().getOrDefault(ply, "").strip().equals(BOOK_COMMENT); ply++) {
            opening.append(' ').append(moves.get(ply - 1).uci());
        }
        return opening.toString();
    }
}
