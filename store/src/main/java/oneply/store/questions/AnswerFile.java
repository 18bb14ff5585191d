package oneply.store.questions;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import oneply.lab.fault.BadInputException;
import oneply.store.files.TextFile;
import org.jspecify.annotations.Nullable;

/** The rows of an answer file, by their ids. It is used whole or not at all, since the rows that came back may be the easy ones. */
public final class AnswerFile {
    private static final int MOST_LISTED = 10;

    private final String name;
    private final Map<String, Row> byId = new LinkedHashMap<>();

    /** {@code state} is there only if the row was made by adding answers to a question's row. */
    public record Row(long line, JsonNode answers, @Nullable String state) {}

    private AnswerFile(String name) {
        this.name = name;
    }

    /** Refuses rows that are malformed or repeated, naming the first by their lines. */
    public static AnswerFile read(Path file) {
        try (TextFile text = TextFile.open(file)) {
            AnswerFile answers = new AnswerFile(text.name());
            List<String> faults = new ArrayList<>();
            long number = 0;
            for (String line = text.readLine(); line != null && faults.size() <= MOST_LISTED; line = text.readLine()) {
                try {
                    answers.add(++number, line);
                } catch (BadRowException e) {
                    faults.add(answers.at(number, String.valueOf(e.getMessage())));
                }
            }
            refuse(faults);
            if (answers.byId.isEmpty()) {
                throw new BadInputException(
                        text.name() + " has no rows. Write one JSON object a line, with id and answers.");
            }
            return answers;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Throws if there is any fault, listing the first. */
    public static void refuse(List<String> faults) {
        if (!faults.isEmpty()) {
            throw new BadInputException(faults.stream().limit(MOST_LISTED).collect(joining("\n"))
                    + (faults.size() > MOST_LISTED ? "\nMore bad rows follow." : ""));
        }
    }

    public Optional<Row> row(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** A fault as a message names it. */
    public String at(long line, String fault) {
        return name + ", line " + line + ": " + fault + ".";
    }

    /** Refuses a file that lacks a row that is due, or has one that the run does not know. */
    public void requireRows(List<String> due, Set<String> known) {
        List<String> missing = due.stream()
                .filter(id -> !byId.containsKey(id))
                .map(RowReader::quote)
                .toList();
        List<String> foreign = byId.entrySet().stream()
                .filter(row -> !known.contains(row.getKey()))
                .map(row -> RowReader.quote(row.getKey()) + " (line "
                        + row.getValue().line() + ")")
                .toList();
        List<String> faults = new ArrayList<>();
        if (!missing.isEmpty()) {
            faults.add(name + " is missing " + missing.size() + " of the " + due.size() + " rows: " + few(missing)
                    + ". Answer every row; an answer may be {\"type\": \"refusal\"}, which counts as wrong.");
        }
        if (!foreign.isEmpty()) {
            faults.add(name + " has " + foreign.size() + (foreign.size() == 1 ? " row" : " rows")
                    + " that this run does not ask: " + few(foreign)
                    + ". Name the same questions as when they were exported, with the same flags.");
        }
        refuse(faults);
    }

    private void add(long number, String line) throws BadRowException {
        if (line.isBlank()) {
            return;
        }
        JsonNode row = RowReader.parse(line);
        String id = RowReader.name(row, "id");
        if (id == null) {
            throw new BadRowException("the row has no \"id\". Give it that of the question's row");
        } else if (!row.path("answers").isObject()) {
            throw new BadRowException("the row " + RowReader.quote(id)
                    + " needs \"answers\", an object that holds each answer by its question's name");
        }
        Row first = byId.putIfAbsent(
                id, new Row(number, row.path("answers"), row.path("state").textValue()));
        if (first != null) {
            throw new BadRowException("the id " + RowReader.quote(id) + " is repeated from line " + first.line()
                    + ". Keep one answer for each row");
        }
    }

    private static String few(List<String> rows) {
        return rows.stream().limit(MOST_LISTED).collect(joining(", "))
                + (rows.size() > MOST_LISTED ? " and " + (rows.size() - MOST_LISTED) + " more" : "");
    }
}
