package oneply.lab.prompt;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.lab.decision.Option;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * Puts a standard request into a prompt's words. Every field is read from that request, so a prompt can tell a model
 * nothing that the standard wording does not. Keys, levels and their order stay as they are.
 */
public final class Rewording {
    /** A piece with its square, as every statement of a skill names them. */
    private static final Pattern PLACED = Pattern.compile(
            "((?:white|black) \\w+) (?:stands on|on|from) ([a-h][1-8])(?: to ([a-h][1-8](?:, becoming a \\w+)?))?");

    private final Prompt prompt;
    private final Position position;

    private Rewording(Prompt prompt, Position position) {
        this.prompt = prompt;
        this.position = position;
    }

    /** The text that a model reads under this prompt; without one, the text as given. */
    public static Reply.Asked of(@Nullable Prompt prompt, String state, List<Question> questions) {
        if (prompt == null) {
            return new Reply.Asked(state, questions);
        }
        Rewording words = new Rewording(prompt, StateFormat.read(state));
        return new Reply.Asked(
                words.filled(PromptPart.STATE, words.stateFields(state)).orElse(state),
                questions.stream().map(words::question).toList());
    }

    public static Request of(@Nullable Prompt prompt, Request request) {
        Reply.Asked asked = of(prompt, request.state(), request.questions());
        return new Request(asked.state(), asked.questions(), request.alpha(), request.seed());
    }

    private Map<String, String> stateFields(String standard) {
        return Map.of(
                "position", standard,
                "fen", Fen.write(position),
                "diagram", Diagram.of(position),
                "pieces", PieceList.pieces(position, Color.WHITE) + "\n" + PieceList.pieces(position, Color.BLACK),
                "in_check", position.inCheck() ? "yes" : "no",
                "castling", StateLines.castling(position).substring(StateLines.CASTLING.length()),
                "en_passant", position.enPassant().map(Square::toString).orElse("none"),
                "material", Material.count(position));
    }

    private Question question(Question question) {
        String name = question.name();
        String standard = question.instructions();
        if (question instanceof Question.Choice choice) {
            return new Question.Choice(
                    name,
                    filled(Questions.MOVE, Map.of()).orElse(standard),
                    choice.options().stream().map(this::option).toList());
        } else if (question instanceof Question.Score score) {
            return new Question.Score(name, filled(name, Map.of()).orElse(standard), score.levels());
        } else if (question.equals(Questions.MATE1)) {
            return new Question.YesNo(name, filled(name, Map.of()).orElse(standard));
        }
        Map<String, String> fields = statementFields(standard);
        return new Question.YesNo(
                name,
                filled(PromptPart.SKILL + " " + name, fields)
                        .or(() -> filled(PromptPart.SKILL, fields))
                        .orElse(standard));
    }

    private Option option(Option option) {
        if (!prompt.templates().containsKey(PromptPart.OPTION)) {
            return option;
        }
        Move move = San.parse(position, option.key());
        Map<String, String> fields = Map.of(
                "piece",
                        Questions.nameOf(
                                position.pieceAt(move.from()).orElseThrow().role()),
                "from", move.from().toString(),
                "to", Questions.arrival(move),
                "uci", move.uci());
        return new Option(option.key(), filled(PromptPart.OPTION, fields).orElseThrow());
    }

    private static Map<String, String> statementFields(String statement) {
        Map<String, String> fields = new HashMap<>(Map.of("statement", statement));
        Matcher placed = PLACED.matcher(statement);
        if (placed.find()) {
            fields.put("piece", placed.group(1));
            fields.putAll(
                    placed.group(3) == null
                            ? Map.of("square", placed.group(2))
                            : Map.of("from", placed.group(2), "to", placed.group(3)));
        }
        if (placed.find()) {
            fields.putAll(Map.of("target", placed.group(1), "target_square", placed.group(2)));
        }
        return fields;
    }

    /** Empty if the prompt leaves this part as it is. */
    private Optional<String> filled(String part, Map<String, String> fields) {
        return Optional.ofNullable(prompt.templates().get(part))
                .map(template -> PromptPart.FIELD
                        .matcher(template)
                        .replaceAll(field -> Matcher.quoteReplacement(
                                field.group(1).equals("side")
                                        ? StateLines.nameOf(position.turn())
                                        : requireNonNull(fields.get(field.group(1))))));
    }
}
