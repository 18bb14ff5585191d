package oneply.lab.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import oneply.lab.player.Judgment;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.SearchNote;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.Seeds;
import oneply.rules.BareSan;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** One game as far as its events go. Playing, resuming, reviewing and exporting all fold them here. */
public final class Scoresheet {
    public static final Set<Class<? extends Event>> EVENTS =
            Set.of(GameBegan.class, Moved.class, Answered.class, GameSuspended.class, GameEnded.class);

    private final GameBegan began;
    private final List<Moved> moves = new ArrayList<>();
    private final List<BareSan> history = new ArrayList<>();
    private final Map<String, Answered> answersThisTurn = new HashMap<>();
    private Game game;
    private @Nullable GameEnded ended;
    private @Nullable Exclusion suspension;

    public Scoresheet(GameBegan began) {
        this.began = began;
        this.game = Game.from(Fen.parse(began.opening().fen()));
    }

    /** From the events of one unit; empty if its game has not begun. */
    public static Optional<Scoresheet> of(List<Event> events) {
        Optional<Scoresheet> sheet = events.stream()
                .filter(GameBegan.class::isInstance)
                .findFirst()
                .map(event -> new Scoresheet((GameBegan) event));
        sheet.ifPresent(found -> events.forEach(found::add));
        return sheet;
    }

    public void add(Event event) {
        if (event instanceof Moved moved) {
            Move move = game.position().parseUci(moved.uci());
            history.add(San.bare(game.position(), move));
            game = game.play(move);
            moves.add(moved);
            answersThisTurn.clear();
            suspension = null;
        } else if (event instanceof Answered answered) {
            answersThisTurn.put(answered.step(), answered);
        } else if (event instanceof GameSuspended suspended) {
            suspension = suspended.exclusion();
        } else if (event instanceof GameEnded end) {
            ended = end;
        }
    }

    public GameBegan began() {
        return began;
    }

    public Game game() {
        return game;
    }

    public List<Moved> moves() {
        return List.copyOf(moves);
    }

    public Optional<GameEnded> ended() {
        return Optional.ofNullable(ended);
    }

    public String result() {
        return ended == null ? GameEnded.NO_RESULT : ended.result();
    }

    public @Nullable Exclusion exclusion() {
        return ended == null ? suspension : ended.exclusion();
    }

    /** Equal for two games with the same moves. */
    public String fingerprint() {
        long hash = Seeds.derive(0, began.opening().fen());
        for (Moved moved : moves) {
            hash = Seeds.derive(hash, moved.uci());
        }
        return Long.toHexString(hash);
    }

    public PlayerSetup player(Color side) {
        return side == Color.WHITE ? began.white() : began.black();
    }

    List<BareSan> history() {
        return List.copyOf(history);
    }

    @Nullable
    Answered answer(String step) {
        return answersThisTurn.get(step);
    }

    /** The event that would end the game here. */
    GameEnded ending(String result, @Nullable Exclusion exclusion, @Nullable String forfeit) {
        Map<String, String> versions = new HashMap<>();
        for (Moved moved : moves) {
            Judgment judgment = moved.judgment();
            if (judgment != null && judgment.version() != null) {
                versions.put(player(moved.color()).spec(), judgment.version());
            }
        }
        long shallow = moves.stream()
                .map(Moved::search)
                .filter(Objects::nonNull)
                .filter(SearchNote::shallow)
                .count();
        return new GameEnded(
                began.unit(),
                result,
                game.ending().orElse(null),
                exclusion,
                forfeit,
                game.plies(),
                (int) shallow,
                (int) moves.stream().filter(Scoresheet::narrowed).count(),
                fingerprint(),
                versions);
    }

    private static boolean narrowed(Moved moved) {
        Judgment judgment = moved.judgment();
        return judgment != null
                && judgment.offered()
                        < Math.min(moved.legal(), Objects.requireNonNullElse(judgment.cap(), moved.legal()));
    }
}
