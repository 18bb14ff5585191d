package oneply.lab.rating;

import static oneply.lab.rating.OutsideGame.UNKNOWN;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
    /** Such as the {@code [%eval 0.25]} of a graded game. */
    private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*]");

    private static final String LOST = "\ufffd";
    private static final String SAVE_AS_UTF_8 =
            "The file is not UTF-8, so names that differ only in an accent cannot be told apart. If it has such names, save it as UTF-8.";

    private final String player;
    private final @Nullable String wantedOpponent;
    private final List<OutsideGame> games = new ArrayList<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> opponents = new TreeSet<>();
    private boolean accentsLost;

    /**
     * The pairs that count.
     *
     * @param unusedGames those of each match from its first that has no result or no partner
     * @param problem the first such game, or null if all pair up
     * @param cautions what makes the counted pairs doubtful, a sentence each
     * @param matches those that follow one another in the file; {@code counts} is their sum
     */
    public record Paired(
            String opponent,
            PairCounts counts,
            int unusedGames,
            @Nullable String problem,
            List<String> cautions,
            List<Match> matches) {
        public Paired(
                String opponent, PairCounts counts, int unusedGames, @Nullable String problem, List<String> cautions) {
            this(opponent, counts, unusedGames, problem, cautions, List.of());
        }
    }

    /**
     * One match of a file, counted as far as its own first gap.
     *
     * @param line where its first game starts
     */
    public record Match(
            long line,
            Rating rating,
            int unusedGames,
            @Nullable String problem) {}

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
            games.add(new OutsideGame(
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
        PairCounts counts = PairCounts.NONE;
        OutsideCautions cautions = new OutsideCautions();
        List<Match> matches = new ArrayList<>();
        for (OutsideMatch match : OutsideMatch.in(games)) {
            counts = counts.plus(match.counts());
            cautions.add(match);
            matches.add(new Match(
                    match.games().get(0).line(),
                    Rating.of(match.counts()),
                    match.games().size() - 2 * match.pairs().size(),
                    match.problem()));
        }
        String problem = matches.stream()
                .map(Match::problem)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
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
                        .toList(),
                matches);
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
        for (int ply = 1; isBook(pgn.comments().getOrDefault(ply, "")); ply++) {
            opening.append(' ').append(moves.get(ply - 1).uci());
        }
        return opening.toString();
    }

    private static boolean isBook(String comment) {
        return COMMAND.matcher(comment).replaceAll("").strip().equals(BOOK_COMMENT);
    }
}
