package oneply.engines.uci;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import oneply.engines.process.LineProcess;
import oneply.lab.engine.EngineFault;
import oneply.lab.fault.NotReadyException;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** The conversation with one process, for one thread at a time. */
final class Session implements AutoCloseable {
    private static final Pattern FOLDERS = Pattern.compile("(?<![\\w/])(?:[A-Za-z]:)?[/\\\\](?:[^/\\\\:\"']*[/\\\\])+");
    private static final int LONGEST_QUOTE = 200;
    private static final int MOST_OPTIONS = 10_000;
    /** Stockfish 19 rejects huge clocks, and no search depends on how far past this they are. */
    private static final int HIGHEST_CLOCK = 10_000;
    /** The exit statuses on Unix and on Windows. */
    private static final Set<Integer> KILLED_BY_CTRL_C = Set.of(130, 0xC000013A);

    private final String title;
    private final Deadlines deadlines;
    private final LineProcess process;
    private String lastWords = "";
    /** False during an exchange, and so for good after one that failed or was interrupted. */
    private boolean inStep = true;

    private boolean refused;

    Session(Program program, Deadlines deadlines) {
        this.title = Objects.requireNonNullElse(program.title(), program.name());
        this.deadlines = deadlines;
        try {
            process = new LineProcess(program.command(), program.folder(), Session::isProgress);
        } catch (IOException e) {
            Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
            throw new NotReadyException("cannot start " + title + " (" + quote(String.valueOf(reason.getMessage()))
                    + "). " + program.ifAbsent());
        }
    }

    Greeting greet() throws EngineFault, InterruptedException {
        List<String> names = new ArrayList<>(List.of(title));
        List<UciOption> options = new ArrayList<>();
        exchange("uci", "uciok", deadlines.answer(), line -> {
            if (line.startsWith("id name ")) {
                names.set(0, quote(line.substring("id name ".length()).strip()));
            } else if (options.size() < MOST_OPTIONS) {
                UciOption.parse(line).ifPresent(options::add);
            }
        });
        return new Greeting(names.get(0), options);
    }

    void set(Map<String, String> options) throws EngineFault, InterruptedException {
        StringBuilder commands = new StringBuilder();
        options.forEach((name, value) -> commands.append("setoption name " + name + " value " + value + "\n"));
        exchange(commands + "isready", "readyok", deadlines.answer(), line -> {});
    }

    /** Clears the engine's hash and history. */
    void newGame() throws EngineFault, InterruptedException {
        exchange("ucinewgame\nisready", "readyok", deadlines.answer(), line -> {});
    }

    /** Returns the {@code bestmove}, which for a weakened engine need not head its best variation. */
    Move search(Game game, long nodes, @Nullable Integer depth, Consumer<Info> reports)
            throws EngineFault, InterruptedException {
        if (game.position().legalMoveCount() == 0) {
            throw new IllegalArgumentException("there is no move to search for");
        }
        StringTokenizer answer = new StringTokenizer(exchange(
                position(game) + "\ngo nodes " + nodes + (depth == null ? "" : " depth " + depth),
                "bestmove",
                deadlines.search(nodes),
                line -> Info.parse(line).ifPresent(reports)));
        answer.nextToken();
        return legal(answer.hasMoreTokens() ? answer.nextToken() : "(none)", game.position());
    }

    Move legal(String move, Position position) throws EngineFault {
        try {
            return position.parseUci(move);
        } catch (ChessInputException e) {
            throw fault("played the illegal move " + quote(move) + " in " + Fen.write(position));
        }
    }

    /** Whether its fault was that it would not take the position. */
    boolean refused() {
        return refused;
    }

    boolean reusable() {
        return inStep && process.isAlive();
    }

    @Override
    public void close() {
        process.close();
    }

    /** The whole game is sent, or the engine would not see repetitions. */
    private static String position(Game game) {
        Position start = game.start();
        StringBuilder command =
                new StringBuilder("position fen " + start.key() + " " + Math.min(start.halfmoveClock(), HIGHEST_CLOCK)
                        + " " + Math.min(start.fullmoveNumber(), HIGHEST_CLOCK));
        if (game.plies() > 0) {
            command.append(" moves");
            game.moves().forEach(move -> command.append(' ').append(move.uci()));
        }
        return command.toString();
    }

    /** Sends commands and returns the line that begins with {@code awaited}. */
    private String exchange(String commands, String awaited, Duration allowed, Consumer<String> otherLines)
            throws EngineFault, InterruptedException {
        if (!inStep) {
            throw fault("cannot go on after an earlier fault");
        }
        inStep = false;
        lastWords = "";
        long deadline = System.nanoTime() + allowed.toNanos();
        process.send(commands);
        while (true) {
            LineProcess.Output output = process.read(deadline);
            if (!(output instanceof LineProcess.Line line)) {
                throw output == LineProcess.Silence.ENDED || !process.isAlive()
                        ? crash(awaited)
                        : fault("hung: no " + awaited + " within " + Math.round(allowed.toMillis() / 100.0) / 10.0
                                + " s");
            }
            String text = line.text();
            if (text.contains("CRITICAL ERROR")) {
                refused = true;
                throw fault("reported: " + quote(text));
            } else if (text.startsWith(awaited)
                    && (text.length() == awaited.length() || Character.isWhitespace(text.charAt(awaited.length())))) {
                inStep = true;
                return text;
            }
            // Node follows an error with its trace and its own version.
            if (!lastWords.contains("Error") && !isProgress(text)) {
                lastWords = text;
            }
            otherLines.accept(text);
        }
    }

    private static boolean isProgress(String line) {
        return line.startsWith("info depth");
    }

    private EngineFault crash(String awaited) throws InterruptedException {
        OptionalInt status = process.exitStatus();
        if (KILLED_BY_CTRL_C.contains(status.orElse(0))) {
            // Ctrl-C reaches our children too. That is a stop by hand, not a crash.
            throw new InterruptedException(title + " was stopped by Ctrl-C");
        }
        return fault("crashed before " + awaited
                + (status.isPresent() ? " (exit status " + status.getAsInt() + ")" : " (it closed its output)")
                + (lastWords.isEmpty() ? "" : ", saying: " + quote(lastWords)));
    }

    private EngineFault fault(String cause) {
        inStep = false;
        process.close();
        return new EngineFault(title + " " + cause);
    }

    /** An engine's own words, fit to publish. */
    private static String quote(String text) {
        String plain = FOLDERS.matcher(text.substring(0, Math.min(text.length(), 5 * LONGEST_QUOTE)))
                .replaceAll("")
                .replaceAll("\\p{Cntrl}", " ");
        return plain.length() > LONGEST_QUOTE ? plain.substring(0, LONGEST_QUOTE) + "..." : plain;
    }
}
