package oneply.store.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import oneply.lab.decision.Question;
import oneply.lab.fault.BadInputException;
import oneply.lab.hash.Sha256;
import oneply.lab.task.Item;
import oneply.store.files.TextFile;

/** Reads a whole question file or none of it, since a run of the rows that happen to be good would mislead. */
public final class QuestionFile {
    public static final int MAX_ROWS = 100_000;
    public static final int MAX_CHARACTERS = 50_000_000;

    /** Each question of each group gets a score of its own. */
    private static final int MAX_QUESTION_NAMES = 100;

    private static final int MAX_GROUPS = 100;

    private static final int MOST_FAULTS_LISTED = 10;

    private record Row(long line, Item item) {}

    private final String name;
    private final Map<String, Row> byId = new LinkedHashMap<>();
    private final Map<String, List<Row>> byTwin = new HashMap<>();
    private final Set<String> groups = new HashSet<>();
    private final Map<String, Map.Entry<Long, String>> types = new HashMap<>();
    private final Map<Long, String> faults = new TreeMap<>();

    private QuestionFile(String name) {
        this.name = name;
    }

    /**
     * The items of a file, in its order.
     *
     * @throws BadInputException naming the first bad rows by their lines, or the limit that the file passes
     */
    public static List<Item> read(Path file) {
        return read(TextFile.open(file));
    }

    /** As {@link #read(Path)}, and closes the text. */
    public static List<Item> read(TextFile text) {
        try (text) {
            return new QuestionFile(text.name()).items(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An item as one row, without the line's end. */
    public static String row(Item item) {
        return RowWriter.write(item);
    }

    /** What a file calls the type of this question. */
    public static String type(Question question) {
        return RowWriter.type(question);
    }

    /** Identifies the items, however their file was spaced or encoded. */
    public static String sha256(List<Item> items) {
        MessageDigest digest = Sha256.start();
        items.forEach(item -> digest.update((row(item) + "\n").getBytes(UTF_8)));
        return Sha256.finish(digest);
    }

    private List<Item> items(TextFile text) throws IOException {
        long number = 0;
        long characters = 0;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            number++;
            characters += line.length() + 1;
            requireAtMost(MAX_CHARACTERS, characters, "characters", number);
            if (line.isBlank()) {
                continue;
            } else if (byId.isEmpty() && line.matches("\\s*\\[\\s*(\\{.*)?")) {
                throw new BadInputException(
                        name + " is one JSON list. Write one object on each line, for example with: jq -c '.[]'");
            }
            try {
                requireWholeText(line);
                add(new Row(number, RowReader.read(line)));
            } catch (BadRowException e) {
                faults.put(number, String.valueOf(e.getMessage()));
            }
            if (faults.size() > MOST_FAULTS_LISTED) {
                break;
            }
            requireAtMost(MAX_ROWS, byId.size(), "rows", number);
            requireAtMost(MAX_QUESTION_NAMES, types.size(), "names of questions", number);
            requireAtMost(MAX_GROUPS, groups.size(), "groups", number);
        }
        // The twin of a bad row would look lonely too.
        if (faults.isEmpty()) {
            byTwin.forEach(this::checkPair);
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(listFaults());
        }
        if (byId.isEmpty()) {
            throw new BadInputException(
                    name + " has no rows. Write one JSON object a line, with id, state, questions and expected.");
        }
        return byId.values().stream().map(Row::item).toList();
    }

    /** The model would be asked about other words than the user wrote. */
    private static void requireWholeText(String line) throws BadRowException {
        if (line.indexOf('\ufffd') >= 0) {
            throw new BadRowException(
                    "a character is not UTF-8. Save the file as UTF-8, or write \\ufffd if the replacement character is meant");
        }
    }

    private void add(Row row) throws BadRowException {
        Item item = row.item();
        Row first = byId.putIfAbsent(item.id(), row);
        if (first != null) {
            throw new BadRowException("the id " + RowReader.quote(item.id()) + " is on line " + first.line()
                    + " too. Give each row its own");
        }
        for (Question question : item.questions()) {
            String type = RowWriter.type(question);
            Map.Entry<Long, String> known = types.putIfAbsent(question.name(), Map.entry(row.line(), type));
            if (known != null && !known.getValue().equals(type)) {
                throw new BadRowException("the question " + RowReader.quote(question.name()) + " is a " + type
                        + " here and a " + known.getValue() + " on line " + known.getKey()
                        + ". Questions are scored by name, so rename one");
            }
        }
        if (item.group() != null) {
            groups.add(item.group());
        }
        if (item.twin() != null) {
            byTwin.computeIfAbsent(item.twin(), twin -> new ArrayList<>()).add(row);
        }
    }

    private void checkPair(String twin, List<Row> rows) {
        Row last = rows.get(rows.size() - 1);
        String named = "the twin " + RowReader.quote(twin);
        if (rows.size() != 2) {
            faults.put(
                    last.line(),
                    named + " is on " + (rows.size() == 1 ? "no other row" : rows.size() + " rows")
                            + ". Give it to exactly two rows, or leave it out");
        } else if (!Objects.equals(rows.get(0).item().group(), last.item().group())) {
            faults.put(
                    last.line(),
                    named + " is in another group on line " + rows.get(0).line() + ". Give both rows the same");
        }
    }

    private String listFaults() {
        List<String> listed = faults.entrySet().stream()
                .limit(MOST_FAULTS_LISTED)
                .map(fault -> name + ", line " + fault.getKey() + ": " + fault.getValue() + ".")
                .toList();
        return String.join("\n", listed) + (faults.size() > listed.size() ? "\nMore bad rows follow." : "");
    }

    private void requireAtMost(int limit, long count, String what, long line) {
        if (count > limit) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s, line %d: more than the limit of %,d %s. Split the file.",
                    name,
                    line,
                    limit,
                    what));
        }
    }
}
