package oneply.store.questions;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.task.Item;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** One line of a question file. Its questions have the shape of a System One request. */
final class RowReader {
    private static final int MOST_LEVELS = 10;
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_QUOTE = 60;
    private static final Set<String> FIELDS = Set.of("id", "group", "twin", "state", "questions", "expected");
    private static final Set<String> QUESTION_FIELDS = Set.of("type", "instructions", "criteria");
    private static final ObjectReader STRICT = Json.MAPPER
            .reader()
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private RowReader() {}

    static Item read(String line) throws BadRowException {
        JsonNode row = parse(line);
        String id = name(row, "id");
        if (id == null) {
            throw new BadRowException("the row has no \"id\". Give each row a name or number of its own");
        }
        String state = text(row.path("state"), "\"state\"");
        JsonNode asked = row.path("questions");
        JsonNode labels = row.path("expected");
        if (!asked.isObject() || asked.isEmpty()) {
            throw new BadRowException("\"questions\" must be an object that holds at least one question by its name");
        }
        if (!labels.isObject()) {
            throw new BadRowException("\"expected\" must be an object that holds each question's right answer");
        }
        List<Question> questions = new ArrayList<>();
        List<List<Integer>> expected = new ArrayList<>();
        for (Map.Entry<String, JsonNode> field : asked.properties()) {
            try {
                Question question = question(field.getKey(), field.getValue());
                questions.add(question);
                expected.add(expected(question, labels.path(field.getKey())));
            } catch (BadRowException e) {
                throw new BadRowException("question " + quote(field.getKey()) + ": " + e.getMessage());
            }
        }
        for (Map.Entry<String, JsonNode> label : labels.properties()) {
            if (!asked.has(label.getKey())) {
                throw new BadRowException(
                        "\"expected\" answers " + quote(label.getKey()) + ", which is not asked. Ask it or remove it");
            }
        }
        Map<String, @Nullable Object> extra = new LinkedHashMap<>();
        row.properties().stream()
                .filter(field -> !FIELDS.contains(field.getKey()))
                .forEach(field -> extra.put(field.getKey(), Json.MAPPER.convertValue(field.getValue(), Object.class)));
        return new Item(id, name(row, "group"), name(row, "twin"), state, questions, expected, extra);
    }

    /** As JSON text, so that a message stays on one line, and cut if long. */
    static String quote(String text) {
        return shown(Json.MAPPER.getNodeFactory().textNode(text));
    }

    private static String shown(JsonNode value) {
        String json = value.isMissingNode() ? "missing" : value.toString();
        return json.length() > LONGEST_QUOTE ? json.substring(0, LONGEST_QUOTE) + "..." : json;
    }

    static JsonNode parse(String line) throws BadRowException {
        String remedy = ". Write one whole JSON object on each line";
        try {
            JsonNode row = STRICT.readTree(line);
            if (!row.isObject()) {
                throw new BadRowException("not a JSON object" + remedy);
            }
            return row;
        } catch (MismatchedInputException e) {
            throw new BadRowException("more follows the row's end" + remedy);
        } catch (JsonProcessingException e) {
            String where = e.getLocation() == null
                    ? ""
                    : " at column " + e.getLocation().getColumnNr();
            // What follows the first clause is about the parser's own settings.
            String cause = e.getOriginalMessage().split(": |\\n| \\(", 2)[0];
            throw new BadRowException("not JSON" + where + " (" + cause + ")" + remedy);
        }
    }

    /** Null if the field is absent, null or empty, which is how a table's empty cell is exported. */
    static @Nullable String name(JsonNode row, String field) throws BadRowException {
        JsonNode value = row.path(field);
        if (value.isMissingNode() || value.isNull()) {
            return null;
        }
        if (!(value.isTextual() || value.isIntegralNumber()) || value.asText().length() > LONGEST_NAME) {
            throw new BadRowException(quote(field) + " is " + shown(value)
                    + ". Make it a whole number, or text of at most " + LONGEST_NAME + " characters");
        }
        return value.asText().isBlank() ? null : value.asText();
    }

    /** A model reads text, so an object or array reaches it as JSON. */
    private static String text(JsonNode value, String what) throws BadRowException {
        String text = value.isTextual() ? value.asText() : value.isContainerNode() ? value.toString() : "";
        if (text.isBlank()) {
            throw new BadRowException(what + " is " + shown(value) + ". Give it as text, an object or an array");
        }
        return text;
    }

    private static Question question(String name, JsonNode node) throws BadRowException {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadRowException("give it a name of 1 to " + LONGEST_NAME + " characters");
        }
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            if (!QUESTION_FIELDS.contains(field.getKey())) {
                throw new BadRowException(
                        quote(field.getKey()) + " is unknown. A question has type, instructions and criteria");
            }
        }
        JsonNode criteria = node.path("criteria");
        return switch (node.path("type").asText()) {
            case "choice" -> new Question.Choice(name, instructions(node), options(criteria));
            case "score" -> new Question.Score(name, instructions(node), levels(criteria));
            case "noul" -> {
                if (!criteria.isMissingNode() && !criteria.isNull()) {
                    throw new BadRowException("not every model can be given \"criteria\" for a yes/no question."
                            + " Put them in \"instructions\"");
                }
                yield new Question.YesNo(name, instructions(node));
            }
            default ->
                throw new BadRowException(
                        "\"type\" is " + shown(node.path("type")) + ". Use choice, score, or noul for yes/no");
        };
    }

    private static String instructions(JsonNode question) throws BadRowException {
        return text(question.path("instructions"), "\"instructions\"");
    }

    private static List<Option> options(JsonNode criteria) throws BadRowException {
        if (!criteria.isObject() || criteria.size() < 2 || criteria.size() > ModelDeclaration.NO_OPTION_LIMIT) {
            throw new BadRowException("\"criteria\" must be an object of 2 to " + ModelDeclaration.NO_OPTION_LIMIT
                    + " options, each a key with its description or null");
        }
        List<Option> options = new ArrayList<>();
        for (Map.Entry<String, JsonNode> option : criteria.properties()) {
            JsonNode description = option.getValue();
            if (option.getKey().isBlank()) {
                throw new BadRowException("an option's key is empty. Name it");
            }
            options.add(new Option(
                    option.getKey(),
                    description.isNull() || description.isTextual()
                            ? description.asText("")
                            : text(description, "the description of " + quote(option.getKey()))));
        }
        return options;
    }

    private static List<String> levels(JsonNode criteria) throws BadRowException {
        if (!criteria.isArray() || criteria.size() < 2 || criteria.size() > MOST_LEVELS) {
            throw new BadRowException("\"criteria\" must be an array of 2 to " + MOST_LEVELS + " levels, lowest first");
        }
        List<String> levels = new ArrayList<>();
        for (JsonNode level : criteria) {
            levels.add(text(level, "level " + levels.size()));
        }
        return levels;
    }

    private static List<Integer> expected(Question question, JsonNode label) throws BadRowException {
        String found = "\"expected\" is " + shown(label);
        if (question instanceof Question.YesNo) {
            if (!label.isBoolean()) {
                throw new BadRowException(found + ". Make it true or false, without quotes");
            }
            return List.of(label.asBoolean() ? Question.YesNo.YES : Question.YesNo.NO);
        }
        List<String> outcomes = question.outcomes();
        boolean choice = question instanceof Question.Choice;
        String remedy = choice
                ? ". Make it one of the options' keys, " + shown(Json.MAPPER.valueToTree(outcomes))
                        + ", or a list of them"
                : ". Make it a level's index, from 0 to " + (outcomes.size() - 1);
        Set<Integer> right = new TreeSet<>();
        for (JsonNode one : label.isArray() ? label : List.of(label)) {
            if (choice) {
                right.add(one.isTextual() || one.isIntegralNumber() ? outcomes.indexOf(one.asText()) : -1);
            } else {
                // Tables with empty cells export whole numbers as 2.0.
                boolean whole = one.canConvertToExactIntegral() && one.canConvertToInt();
                right.add(whole ? outcomes.indexOf(Integer.toString(one.asInt())) : -1);
            }
        }
        if (right.isEmpty() || right.contains(-1)) {
            throw new BadRowException(found + remedy);
        }
        return List.copyOf(right);
    }
}
