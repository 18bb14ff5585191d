package oneply.lab.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EngineWork;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.rules.Color;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;

/**
 * Draws undecided middlegames and endgames from an engine's hasty games against itself, at most one from each game.
 * They depend on the seed and the engine's build alone.
 *
 * @param player at full strength, with {@link #PLAYER_NODES}
 * @param screen at {@link #SCREEN_DEPTH}; it spares the scorer most positions that would not do
 */
public record OrdinaryPositions(Engine player, Scorer screen, Scorer scorer, long seed) {
    public static final long PLAYER_NODES = 500;
    public static final int SCREEN_DEPTH = 2;
    public static final int DEFAULT_SIZE = 1000;

    /** With the best move, neither side is further ahead than this. */
    private static final int UNDECIDED_CP = 200;

    /** The worst move loses at least this many points of win percentage, so the choice matters. */
    private static final int AT_STAKE = 10;

    private static final int RANDOM_PLIES = 6;
    private static final int FIRST_PLY = 22;
    private static final int MIDDLEGAME_PLIES = 56;
    private static final int MAX_PLIES = 120;
    private static final int ENDGAME_PLIES = 16;
    private static final int LOPSIDED_PLIES = 4;
    private static final int MOST_SCREENED = 3;
    private static final int FEWEST_MOVES = 8;
    private static final int MOST_IDLE_PLIES = 20;
    private static final int ENDGAME_PIECES = 6;

    public record Drawn(String id, Position position, MoveScores scores) {}

    /** Whether a position is worth asking about, as far as that shows without an engine. */
    private static boolean looksOrdinary(Position position) {
        return !position.inCheck()
                && position.legalMoveCount() >= FEWEST_MOVES
                && position.halfmoveClock() <= MOST_IDLE_PLIES
                && !lopsided(position);
    }

    /** One such position of a game played elsewhere, by its index. The lot depends on the game alone. */
    public static OptionalInt drawFrom(List<Position> game) {
        int[] plies = IntStream.range(0, game.size())
                .filter(ply -> (game.get(ply).fullmoveNumber() > FIRST_PLY / 2 || isEndgame(game.get(ply)))
                        && looksOrdinary(game.get(ply)))
                .toArray();
        Random lot =
                Seeds.random(Seeds.derive(game.size(), game.get(game.size() - 1).key()));
        return plies.length == 0 ? OptionalInt.empty() : OptionalInt.of(plies[lot.nextInt(plies.length)]);
    }

    /** Whether the game is open, and some move would throw much of it away. */
    public static boolean undecided(MoveScores scores) {
        double best = scores.best().winPercent();
        return Math.abs(scores.best().clampedCp()) <= UNDECIDED_CP
                && scores.moves().values().stream().anyMatch(eval -> best - eval.winPercent() >= AT_STAKE);
    }

    /** Six pieces or fewer, beside kings and pawns. */
    public static boolean isEndgame(Position position) {
        long pieces = 0;
        for (Role role : List.of(Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN)) {
            pieces |= position.squares(Color.WHITE, role) | position.squares(Color.BLACK, role);
        }
        return Long.bitCount(pieces) <= ENDGAME_PIECES;
    }

    /** The positions of the first games that give one, in the games' order and without repeats. */
    public List<Drawn> generate(int size, int threads, Progress progress) throws InterruptedException {
        Map<String, Drawn> drawn = new LinkedHashMap<>();
        progress.update(0, size);
        for (int games = 0; drawn.size() < size; ) {
            int first = games;
            int wanted = size - drawn.size();
            AtomicLong found = new AtomicLong(drawn.size());
            List<Optional<Drawn>> round = EngineWork.inOrder(wanted, threads, i -> {
                Optional<Drawn> one = draw(first + i);
                progress.update(found.addAndGet(one.isPresent() ? 1 : 0), size);
                return one;
            });
            round.stream()
                    .flatMap(Optional::stream)
                    .forEach(one -> drawn.putIfAbsent(one.position().key(), one));
            games += wanted;
        }
        return List.copyOf(drawn.values());
    }

    /** An endgame if the game reaches an undecided one, else a middlegame. The colour to move alternates by game. */
    Optional<Drawn> draw(int game) throws EngineFault, InterruptedException {
        List<Position> positions = play(game);
        Random random = Seeds.random(Seeds.derive(Seeds.derive(seed, "draw"), game));
        for (boolean endgame : new boolean[] {true, false}) {
            List<Integer> plies = IntStream.range(FIRST_PLY, positions.size())
                    .filter(ply -> ply % 2 == game % 2
                            && isEndgame(positions.get(ply)) == endgame
                            && looksOrdinary(positions.get(ply)))
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            Seeds.shuffle(plies, random);
            for (int ply : plies.subList(0, Math.min(MOST_SCREENED, plies.size()))) {
                Position position = positions.get(ply);
                if (screen.score(position).filter(OrdinaryPositions::undecided).isPresent()) {
                    return scorer.score(position)
                            .filter(OrdinaryPositions::undecided)
                            .map(scores ->
                                    new Drawn("ordinary-" + seed + "-game" + game + "-ply" + ply, position, scores));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * The position before each move, until one side stays a piece ahead. Hasty games seldom last, so in two of three the
     * players take every even trade, to reach an endgame.
     */
    public List<Position> play(int number) throws EngineFault, InterruptedException {
        Random random = Seeds.random(Seeds.derive(Seeds.derive(seed, "opening"), number));
        boolean toEndgame = number % 3 != 0;
        int last = toEndgame ? MAX_PLIES : MIDDLEGAME_PLIES;
        List<Position> positions = new ArrayList<>();
        Game game = Game.from(Position.start());
        try (Engine.Seat seat = player.newGame()) {
            int lopsidedFor = 0;
            while (game.plies() < last && game.ending().isEmpty() && lopsidedFor < LOPSIDED_PLIES) {
                Position position = game.position();
                positions.add(position);
                lopsidedFor = lopsided(position) ? lopsidedFor + 1 : 0;
                last = isEndgame(position) ? Math.min(last, game.plies() + ENDGAME_PLIES) : last;
                List<Move> sound =
                        game.plies() < RANDOM_PLIES ? developing(position) : toEndgame ? trades(position) : List.of();
                game = game.play(sound.isEmpty() ? seat.search(game).move() : sound.get(random.nextInt(sound.size())));
            }
        }
        return positions;
    }

    /** Moves that anybody might open with: a middle pawn, or a knight towards the centre, where it cannot be taken. */
    private static List<Move> developing(Position position) {
        return position.legalMoves().stream()
                .filter(move -> {
                    Role role = position.pieceAt(move.from()).orElseThrow().role();
                    int file = move.to().file();
                    int steps = Math.abs(move.to().rank() - move.from().rank());
                    return role == Role.PAWN
                            ? (file >= 2 && file <= 4) || ((file == 1 || file == 6) && steps == 1)
                            : role == Role.KNIGHT && move.from().rank() % 7 == 0 && file >= 2 && file <= 5;
                })
                .filter(move -> position.play(move).legalMoves().stream().noneMatch(reply -> reply.to() == move.to()))
                .toList();
    }

    /** Captures of a piece by its equal, by a side that has nothing to win back. */
    private static List<Move> trades(Position position) {
        return position.legalMoves().stream()
                .filter(move -> {
                    Role role = position.pieceAt(move.from()).orElseThrow().role();
                    return role != Role.PAWN
                            && position.captured(move)
                                    .filter(taken -> Appearance.worth(taken) == Appearance.worth(role))
                                    .isPresent();
                })
                .filter(move -> !lopsided(position))
                .toList();
    }

    private static boolean lopsided(Position position) {
        int lead = Arrays.stream(Role.values())
                .filter(role -> role != Role.KING)
                .mapToInt(role -> Appearance.worth(role)
                        * (Long.bitCount(position.squares(Color.WHITE, role))
                                - Long.bitCount(position.squares(Color.BLACK, role))))
                .sum();
        return Math.abs(lead) >= Appearance.worth(Role.KNIGHT);
    }
}
