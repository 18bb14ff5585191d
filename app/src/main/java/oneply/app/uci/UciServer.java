package oneply.app.uci;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import oneply.app.product.Product;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** Reads a GUI's commands. The model is called on another thread, so that they are answered during a call too. */
public final class UciServer {
    private static final Set<String> COMMANDS =
            Set.of("uci isready ucinewgame setoption position go stop ponderhit debug register quit".split(" ", -1));
    private static final int MOST_VARIATIONS = 256;
    /** Clients set these on any engine, and fail if it does not have them. None changes anything here. */
    private static final List<String> IGNORED_OPTIONS = List.of(
            "name Move Overhead type spin default 10 min 0 max 100000",
            "name Threads type spin default 1 min 1 max 4096",
            "name Hash type spin default 16 min 1 max 33554432",
            "name SyzygyPath type string default <empty>",
            "name UCI_ShowWDL type check default false");

    private static final Duration STOP_GRACE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofDays(1);

    private final ModelDeclaration model;
    private final Mover mover;
    private final Replies replies;
    private final ExecutorService calls = Executors.newSingleThreadExecutor();
    /** Null after a bad position, so that no move is played from the one before it. */
    private @Nullable Game game = Game.from(Position.start());

    private @Nullable Search search;
    private int variations = 1;

    public UciServer(
            DecisionModel model,
            StateFormat format,
            long seed,
            Limits limits,
            PrintWriter out,
            Consumer<String> warnings) {
        this.model = model.declaration();
        this.mover = new Mover(model, format, seed, limits);
        this.replies = new Replies(out, warnings);
    }

    /** Serves until {@code quit} or the end of the input. False if any call failed for good. */
    public boolean serve(BufferedReader in) throws IOException, InterruptedException {
        try {
            String line = in.readLine();
            while (line != null
                    && obey(List.of(line.replace('\uFEFF', ' ').strip().split("\\s+", -1)))) {
                line = in.readLine();
            }
            // A script that was piped in ends before its last answer has come.
            endSearch(PATIENCE);
        } finally {
            calls.shutdownNow();
        }
        // The model is closed next, which it must not be during a call.
        calls.awaitTermination(1, TimeUnit.MINUTES);
        return !replies.anyFailure();
    }

    /** False after {@code quit}. As the protocol asks, unknown words before a command are skipped. */
    private boolean obey(List<String> line) throws InterruptedException {
        List<String> words =
                line.stream().dropWhile(word -> !COMMANDS.contains(word)).toList();
        String command = words.isEmpty() ? "" : words.get(0);
        switch (command) {
            case "uci" -> introduce();
            case "isready" -> replies.line("readyok");
            case "setoption" -> setOption(words);
            case "position" -> setPosition(words);
            case "go" -> go(words);
            case "stop", "quit" -> endSearch(model.kind() == ModelDeclaration.Kind.BASELINE ? PATIENCE : STOP_GRACE);
            case "ponderhit" -> {
                if (search != null) {
                    search.begin(calls);
                }
            }
            case "" -> {
                if (!line.get(0).isEmpty()) {
                    replies.warn("unknown command " + ChessInputException.quote(line.get(0)));
                }
            }
            default -> {}
        }
        return !command.equals("quit");
    }

    private void introduce() {
        replies.line("id name " + model.name() + " (oneply " + Product.version() + ")");
        replies.line("id author oneply");
        replies.line("option name MultiPV type spin default 1 min 1 max " + MOST_VARIATIONS);
        IGNORED_OPTIONS.forEach(option -> replies.line("option " + option));
        replies.line("uciok");
        if (model.caveat() != null) {
            replies.warn(model.caveat());
        }
    }

    private void setOption(List<String> words) {
        String setting = String.join(" ", words.subList(1, words.size()));
        int value = setting.toLowerCase(Locale.ROOT).matches("name multipv value \\d{1,3}")
                ? Integer.parseInt(words.get(4))
                : 0;
        if (value >= 1 && value <= MOST_VARIATIONS) {
            variations = value;
        } else if (IGNORED_OPTIONS.stream()
                .noneMatch(option -> setting.regionMatches(true, 0, option, 0, option.indexOf(" type")))) {
            replies.warn("ignored setoption " + ChessInputException.quote(setting)
                    + ": the only option with an effect is MultiPV, from 1 to " + MOST_VARIATIONS);
        }
    }

    private void setPosition(List<String> words) {
        game = null;
        int moves = words.contains("moves") ? words.indexOf("moves") : words.size();
        String start = String.join(" ", words.subList(1, moves));
        try {
            if (!start.equals("startpos") && !start.startsWith("fen ")) {
                throw new ChessInputException("give startpos or fen FEN, and then any moves after the word moves");
            }
            Game built = Game.from(
                    start.equals("startpos") ? Position.start() : withPossibleRights(words.subList(2, moves)));
            for (String move : words.subList(Math.min(moves + 1, words.size()), words.size())) {
                built = built.play(built.position().parseUci(move));
            }
            game = built;
        } catch (ChessInputException e) {
            replies.warn("bad position: " + e.getMessage());
        }
    }

    /** A board editor leaves castling rights and an en passant square standing when their pieces have gone. */
    private Position withPossibleRights(List<String> fen) {
        if (fen.size() < 4 || !fen.get(2).matches("[KQkq]+|-") || !fen.get(3).matches("[a-h][36]|-")) {
            return Fen.parse(String.join(" ", fen));
        }
        String board = fen.get(0) + " " + fen.get(1) + " ";
        String castling = fen.get(2)
                .chars()
                .distinct()
                .mapToObj(Character::toString)
                .filter(right -> isLegal(board + right + " -"))
                .collect(Collectors.joining());
        String rights =
                (castling.isEmpty() ? "-" : castling) + " " + (isLegal(board + "- " + fen.get(3)) ? fen.get(3) : "-");
        Position position = Fen.parse(board + rights + " " + String.join(" ", fen.subList(4, fen.size())));
        String given = fen.get(2) + " " + fen.get(3);
        if (!rights.equals(given)) {
            replies.warn("dropped impossible castling or en passant rights: " + given + " is read as " + rights);
        }
        return position;
    }

    private static boolean isLegal(String fen) {
        try {
            Fen.parse(fen);
            return true;
        } catch (ChessInputException e) {
            return false;
        }
    }

    private void go(List<String> words) throws InterruptedException {
        endSearch(PATIENCE);
        Game asked = game;
        List<String> allowed = words.stream()
                .dropWhile(word -> !word.equals("searchmoves"))
                .skip(1)
                .takeWhile(word -> word.matches("[a-h][1-8].*"))
                .toList();
        search = new Search(
                () -> asked == null
                        ? new SearchResult.None("the last position was not valid", false)
                        : mover.choose(asked, allowed),
                replies,
                variations,
                words.contains("infinite"));
        // A call costs money, so none is made for a position that may never arise.
        if (!words.contains("ponder")) {
            search.begin(calls);
        }
    }

    private void endSearch(Duration grace) throws InterruptedException {
        if (search != null) {
            search.stop(grace);
        }
    }
}
