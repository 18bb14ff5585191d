package oneply.models.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;

/** A request as a server reads it, written apart from the product's codecs. */
record Asked(Dialect dialect, JsonNode body, Request request) {

    /** Throws {@link IllegalArgumentException} for a body of the wrong shape. */
    static Asked read(Dialect dialect, JsonNode body) {
        if (dialect == Dialect.CHAT) {
            return new Asked(dialect, body, worded(text(body.at("/messages/0"), "content")));
        }
        List<Question> questions = new ArrayList<>();
        if (dialect == Dialect.OPENAI) {
            body.path("questions").forEach(question -> questions.add(listed(question)));
        } else {
            String yesNo = dialect == Dialect.VEGAML_SERVE ? "boolean" : "noul";
            body.path("questions").properties().forEach(q -> questions.add(named(q.getKey(), q.getValue(), yesNo)));
        }
        if (questions.isEmpty()) {
            throw new IllegalArgumentException("no questions");
        }
        if (dialect != Dialect.VEGAML_SERVE && dialect != Dialect.LLAMA_CPP) {
            text(body, "model");
        }
        double alpha = body.has("alpha") ? Double.parseDouble(text(body, "alpha")) : Request.DEFAULT_ALPHA;
        return new Asked(
                dialect,
                body,
                new Request(text(body, dialect == Dialect.OPENAI ? "input" : "state"), questions, alpha, 0));
    }

    /** The server's answer to a well-formed request that breaks one of its limits. */
    Optional<Behaviour> rejection() {
        boolean openai = dialect == Dialect.OPENAI;
        if (openai && !text(body, "model").equals("gpt-6-luna")) {
            return Optional.of(ErrorReply.OPENAI_NO_MODEL);
        }
        if (dialect == Dialect.TYPESAFE && !text(body, "model").startsWith("jev-")) {
            return Optional.of(ErrorReply.TYPESAFE_USAGE);
        }
        for (Question question : request.questions()) {
            List<String> keys = question.outcomes();
            if (keys.size() < dialect.fewestOptions) {
                return Optional.of(openai ? ErrorReply.OPENAI_ONE_CHOICE : ErrorReply.TYPESAFE_TOO_MANY);
            }
            if (keys.size() > dialect.mostOptions) {
                return Optional.of(openai ? ErrorReply.OPENAI_TOO_MANY : ErrorReply.TYPESAFE_TOO_MANY);
            }
            if (dialect == Dialect.SGLANG
                    && keys.stream()
                                    .map(key -> key.toLowerCase(Locale.ROOT))
                                    .distinct()
                                    .count()
                            < keys.size()) {
                return Optional.of(Behaviour.status(400, "{\"object\": \"error\", \"message\": \"options collide\"}"));
            }
        }
        return Optional.empty();
    }

    /** The dearest bill that the published measurements allow, with a token for every two characters. */
    long inputTokens() {
        long tokens = request.state().length() / 2L + (dialect.format() == Dialect.TYPESAFE.format() ? 280 : 0);
        if (dialect == Dialect.CHAT) {
            return 30 + body.at("/messages/0/content").asText().length() / 2L;
        }
        for (Question question : request.questions()) {
            tokens += question.instructions().length() / 2L
                    + 27L * question.outcomes().size()
                    + (dialect == Dialect.OPENAI ? 160 : 0);
        }
        return tokens;
    }

    /** Whether laya-serve would cut the question under this request's budgets, were every character a token. */
    boolean overLayaBudget(Question question) {
        int head = question.instructions().length() + 32;
        if (question instanceof Question.Choice choice) {
            head += choice.options().stream()
                    .mapToInt(o -> o.key().length() + o.description().length() + 4)
                    .sum();
        }
        return head > body.path("head_max_len").asInt(256)
                || head + request.state().length() + 4 > body.path("max_len").asInt(1024);
    }

    /** A chat message does not name its question, so the name is its type. */
    private static Request worded(String message) {
        int blank = message.lastIndexOf("\n\n");
        List<String> lines = message.substring(blank + 2).lines().toList();
        List<String> outcomes = lines.subList(1, lines.size() - 1).stream()
                .map(line -> line.substring(3))
                .toList();
        String instructions = lines.get(0).split("[:?] ", 2)[1];
        Question question = switch (lines.get(lines.size() - 1)) {
            case "Answer with yes or no only." -> new Question.YesNo("noul", instructions);
            case "Answer with the number of one level only." -> new Question.Score("score", instructions, outcomes);
            case "Answer with the letter of one option only." ->
                new Question.Choice(
                        "choice",
                        instructions,
                        outcomes.stream()
                                .map(line -> line.split(" - ", 2))
                                .map(parts -> new Option(parts[0], parts.length == 1 ? "" : parts[1]))
                                .toList());
            default -> throw new IllegalArgumentException("unknown question type");
        };
        return Request.of(message.substring(0, blank), question);
    }

    private static Question listed(JsonNode question) {
        String name = text(question, "name");
        String instructions = text(question, "instructions");
        return switch (text(question, "type")) {
            case "predicate" -> new Question.YesNo(name, instructions);
            case "choice" ->
                new Question.Choice(
                        name,
                        instructions,
                        question.path("choices")
                                .valueStream()
                                .map(choice -> new Option(text(choice, "value"), text(choice, "description")))
                                .toList());
            case "score" ->
                new Question.Score(
                        name,
                        instructions,
                        question.path("levels")
                                .valueStream()
                                .map(level -> text(level, "label"))
                                .toList());
            default -> throw new IllegalArgumentException("unknown question type");
        };
    }

    private static Question named(String name, JsonNode question, String yesNo) {
        String type = text(question, "type");
        String instructions = text(question, "instructions");
        JsonNode criteria = question.path("criteria");
        if (type.equals(yesNo)) {
            return new Question.YesNo(name, instructions);
        }
        if (type.equals("choice") && criteria.isObject()) {
            return new Question.Choice(
                    name,
                    instructions,
                    criteria.propertyStream()
                            .map(option -> new Option(option.getKey(), text(criteria, option.getKey())))
                            .toList());
        }
        if (type.equals("score") && criteria.isArray()) {
            return new Question.Score(
                    name,
                    instructions,
                    criteria.valueStream().map(JsonNode::asText).toList());
        }
        throw new IllegalArgumentException("unknown question type, or criteria of the wrong shape");
    }

    private static String text(JsonNode node, String field) {
        if (!node.path(field).isTextual()) {
            throw new IllegalArgumentException(field + " must be a string");
        }
        return node.path(field).asText();
    }
}
