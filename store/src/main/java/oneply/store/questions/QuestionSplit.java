package oneply.store.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.lab.hash.Sha256;
import oneply.lab.sets.PositionSet;
import oneply.lab.sets.Split;
import oneply.lab.task.Item;
import oneply.store.files.TextFile;

/** Splits a question file. Twins stay together, as do copies of one question and rows about one position or game. */
public final class QuestionSplit {
    private record Row(String line, Item item) {}

    private QuestionSplit() {}

    /** The lines of each part, as the file has them, so that every field and credit is kept. */
    public static Map<String, List<String>> of(Path file, Split split) {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new BadInputException(file + " is no plain file. Save the rows in one.");
        }
        Iterator<Item> items = QuestionFile.read(file).iterator();
        List<Row> rows;
        try (TextFile text = TextFile.open(file)) {
            rows = text.lines()
                    .filter(line -> !line.isBlank())
                    .map(line -> new Row(line, items.next()))
                    .toList();
        }
        Map<String, List<String>> parts = new LinkedHashMap<>();
        split.deal(rows, row -> String.valueOf(row.item().group()), row -> bonds(row.item()))
                .forEach((name, its) ->
                        parts.put(name, its.stream().map(Row::line).toList()));
        return parts;
    }

    private static List<String> bonds(Item item) {
        // Only in a row about a position can an id name a game. Twins name theirs as their source.
        boolean chess = item.extra().containsKey("fen");
        Object position =
                item.extra().containsKey("shifted") ? item.extra().getOrDefault("source", item.id()) : item.id();
        return Stream.of(
                        "id " + item.id(),
                        "text " + Sha256.of((item.state() + item.questions()).getBytes(UTF_8)),
                        item.twin() == null ? null : "twin " + item.twin(),
                        chess ? "fen " + item.extra().get("fen") : null,
                        chess ? "game " + PositionSet.gameOf(String.valueOf(position)) : null)
                .filter(Objects::nonNull)
                .toList();
    }
}
