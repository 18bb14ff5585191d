package oneply.app.rating;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.Opening;
import oneply.lab.rating.Book;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnReader;
import oneply.store.files.TextFile;
import oneply.store.sets.formats.PositionFile;
import oneply.store.sets.formats.Row;
import org.jspecify.annotations.Nullable;

/** Reads an opening book from PGN, EPD or a list of FENs. A bad entry refuses the book, since it would change the test. */
public final class BookFile {
    private static final int ANY_HORIZON = 3;

    private final String name;
    private final List<Opening> openings = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    private BookFile(String name) {
        this.name = name;
    }

    /** Openings that reach the same position are kept once. {@code plies} cuts PGN games short; null takes them whole. */
    public static Book read(Path file, @Nullable Integer plies) {
        if (plies != null && plies < 0) {
            throw new BadInputException("--book-plies cannot be negative: " + plies);
        }
        BookFile book = new BookFile(String.valueOf(file.getFileName()));
        try (TextFile text = TextFile.open(file)) {
            PositionFile positions = PositionFile.recognise(text, ANY_HORIZON, false);
            if (positions.format() == PositionFile.Format.PGN) {
                book.readGames(new PgnReader(text), plies == null ? Integer.MAX_VALUE : plies);
            } else {
                book.readPositions(positions);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Book(book.name, book.openings);
    }

    private void readGames(PgnReader reader, int plies) throws IOException {
        for (Optional<PgnEntry> next = reader.next(); next.isPresent() && hasRoom(); next = reader.next()) {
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
                task != null && hasRoom();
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
        requirePlayable(line, game);
        if (seen.add(game.position().key())) {
            openings.add(Opening.of(title == null ? "line " + line : title, game));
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

    // One past the limit, so that the book is refused rather than cut.
    private boolean hasRoom() {
        return openings.size() <= Book.MOST_OPENINGS;
    }

    private BadInputException bad(long line, String reason) {
        return new BadInputException(name + ", line " + line + ": " + reason);
    }
}
