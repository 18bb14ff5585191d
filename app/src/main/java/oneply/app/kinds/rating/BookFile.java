package oneply.app.kinds.rating;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.Opening;
import oneply.lab.rating.Book;
import oneply.lab.run.Seeds;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnReader;
import oneply.store.files.TextFile;
import oneply.store.sets.formats.PgnChoice;
import oneply.store.sets.formats.PositionFile;
import oneply.store.sets.formats.Row;
import org.jspecify.annotations.Nullable;

/** Reads an opening book from PGN, EPD or a list of FENs. A bad entry refuses the book, since it would change the test. */
public final class BookFile {
    private static final int ANY_HORIZON = 3;
    private static final int LONGEST_USUAL_OPENING = 40;

    private static final Map<String, String> BINARY_BOOKS =
            Map.of("bin", "a Polyglot", "ctg", "a ChessBase", "abk", "an Arena");

    private final String name;
    /** By a hash of the position: dropping the last leaves an even sample, whatever the file's order. */
    private final TreeMap<Long, Entry> entries = new TreeMap<>();

    private final List<Long> finishedLines = new ArrayList<>();
    private boolean sampled;

    private record Entry(long line, Opening opening) {}

    private BookFile(String name) {
        this.name = name;
    }

    /** Openings that reach the same position are kept once. {@code plies} cuts PGN games short; null takes them whole. */
    public static Book read(Path file, @Nullable Integer plies, Consumer<String> warnings) {
        if (plies != null && plies < 0) {
            throw new BadInputException("--book-plies cannot be negative: " + plies);
        }
        BookFile book = new BookFile(String.valueOf(file.getFileName()));
        try (TextFile text = TextFile.open(file)) {
            PositionFile positions = PositionFile.recognise(text, ANY_HORIZON, PgnChoice.FIRST_MATE);
            if (positions.format() == PositionFile.Format.PGN) {
                book.readGames(new PgnReader(text), plies == null ? Integer.MAX_VALUE : plies);
            } else if (plies == null) {
                book.readPositions(positions);
            } else {
                throw new BadInputException(
                        "--book-plies cuts PGN games, and " + book.name + " is not PGN. Leave it out.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (BadInputException e) {
            String format = BINARY_BOOKS.get(book.name.toLowerCase(Locale.ROOT).replaceFirst(".*\\.", ""));
            throw format == null || !Files.isRegularFile(file)
                    ? e
                    : new BadInputException(
                            book.name + " seems to be " + format
                                    + " book, which is binary. Give the openings as PGN or EPD.",
                            e);
        }
        return book.finish(plies != null, warnings);
    }

    private Book finish(boolean cut, Consumer<String> warnings) {
        List<Opening> openings = entries.values().stream()
                .sorted(Comparator.comparingLong(Entry::line))
                .map(Entry::opening)
                .toList();
        if (!finishedLines.isEmpty()) {
            warnings.accept(name + ": positions in which the game is over are left out: " + finishedLines.size()
                    + ", the first at line " + finishedLines.get(0) + ".");
        }
        if (sampled) {
            warnings.accept(name + " holds more openings than a run can save, so a fixed random sample of "
                    + Book.MOST_OPENINGS + " is used.");
        }
        if (!cut && openings.stream().anyMatch(opening -> opening.moves().size() > LONGEST_USUAL_OPENING)) {
            warnings.accept(
                    name + " holds whole games, and play begins where they end. --book-plies takes only their start.");
        }
        return new Book(sampled ? "a sample of " + name : name, openings);
    }

    private void readGames(PgnReader reader, int plies) throws IOException {
        for (Optional<PgnEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
            PgnEntry entry = next.get();
            if (entry instanceof PgnEntry.Refused refused) {
                throw bad(entry.line(), refused.reason());
            }
            Game whole = ((PgnEntry.Read) entry).pgn().game();
            Game game = Game.from(whole.start());
            for (Move move : whole.moves().subList(0, Math.min(plies, whole.plies()))) {
                game = game.play(move);
                requirePlayable(entry.line(), game);
            }
            String title = Stream.of("ECO", "Opening", "Variation")
                    .map(tag -> entry.tags().getOrDefault(tag, ""))
                    .filter(value -> !value.isBlank())
                    .collect(Collectors.joining(" "));
            add(entry.line(), title.isEmpty() ? null : title, game);
        }
    }

    private void readPositions(PositionFile positions) {
        for (Supplier<Row> task = positions.rows().next();
                task != null;
                task = positions.rows().next()) {
            Row row = task.get();
            if (row instanceof Row.Bad bad) {
                throw bad(row.line(), bad.reason());
            }
            Row.Usable usable = (Row.Usable) row;
            add(row.line(), usable.id(), Game.from(usable.position()));
        }
    }

    private void add(long line, @Nullable String title, Game game) {
        // Lists of named openings hold a few traps that end in mate.
        if (game.ending().isPresent()) {
            finishedLines.add(line);
            return;
        }
        entries.putIfAbsent(
                Seeds.derive(0, game.position().key()),
                new Entry(line, Opening.of(title == null ? "line " + line : title, game)));
        if (entries.size() > Book.MOST_OPENINGS) {
            entries.pollLastEntry();
            sampled = true;
        }
    }

    private void requirePlayable(long line, Game game) {
        if (game.ending().isPresent()) {
            throw bad(
                    line,
                    "the game is already over (" + game.ending().get().label()
                            + "); --book-plies takes only the start of each game");
        }
    }

    private BadInputException bad(long line, String reason) {
        return new BadInputException(name + ", line " + line + ": " + reason);
    }
}
