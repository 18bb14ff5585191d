package oneply.inference.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import oneply.inference.network.QuestionType;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.rules.BareSan;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/** Seeded chess questions in the laboratory's own words, and their JSON form for the makers' packages. */
public final class ChessRequests {
    public static final ObjectMapper JSON = new ObjectMapper();

    private ChessRequests() {}

    /** Writes the questions from which the fixtures are made: FILE [POSITIONS]. */
    public static void main(String[] arguments) throws IOException {
        List<String> lines = new ArrayList<>();
        int[] optionCounts = {2, 3, 5, 6, 10, 11, 12, 12, 16, 20, 20, 24, 28, 32, 36, 40, 40, 40};
        int positions = arguments.length > 1 ? Integer.parseInt(arguments[1]) : optionCounts.length;
        for (int i = 0; i < positions; i++) {
            StateFormat format = i % 2 == 0 ? StateFormat.BOARD : StateFormat.values()[i / 2 % 3];
            lines.addAll(lines(draw(i, optionCounts[i % optionCounts.length], format, i % 4 == 2)));
        }
        Files.write(Path.of(arguments[0]), lines);
    }

    /** All three questions about a position from random play that has enough legal moves. */
    public static Request draw(long seed, int options, StateFormat format, boolean withHistory) {
        Random random = new Random(seed);
        Position position = Position.start();
        List<BareSan> history = new ArrayList<>();
        while (history.size() < 20 + 3 * (seed % 20) || position.legalMoveCount() < options) {
            if (position.legalMoveCount() == 0 || history.size() > 120) {
                position = Position.start();
                history.clear();
            }
            Move move = position.legalMoves().get(random.nextInt(position.legalMoveCount()));
            history.add(San.bare(position, move));
            position = position.play(move);
        }
        return about(position, format.write(position, withHistory ? history : List.of(), null), options, random);
    }

    /** All three questions, with up to so many of the legal moves. */
    public static Request about(Position position, String state, int options, Random random) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        Collections.shuffle(moves, random);
        return Request.of(
                state,
                Questions.move(position, moves.subList(0, Math.min(options, moves.size()))),
                Questions.MATE1,
                Questions.DEPTH);
    }

    /** One line for each question. */
    public static List<String> lines(Request request) {
        return request.questions().stream()
                .map(question -> toJson(request.state(), question).toString())
                .toList();
    }

    public static Request fromJson(JsonNode line) {
        String instructions = line.get("instructions").asText();
        JsonNode criteria = line.path("criteria");
        Question question = switch (line.get("type").asText()) {
            case "choice" ->
                new Question.Choice(
                        "asked",
                        instructions,
                        criteria.propertyStream()
                                .map(option -> new Option(
                                        option.getKey(), option.getValue().asText()))
                                .toList());
            case "score" ->
                new Question.Score(
                        "asked",
                        instructions,
                        criteria.valueStream().map(JsonNode::asText).toList());
            default -> new Question.YesNo("asked", instructions);
        };
        return new Request(
                line.get("state").asText(),
                List.of(question),
                line.path("alpha").asDouble(Request.DEFAULT_ALPHA),
                0);
    }

    private static ObjectNode toJson(String state, Question question) {
        ObjectNode line = JSON.createObjectNode()
                .put("type", QuestionType.of(question).word("yes_no"))
                .put("state", state)
                .put("instructions", question.instructions());
        if (question instanceof Question.Choice choice) {
            ObjectNode criteria = line.putObject("criteria");
            choice.options().forEach(option -> criteria.put(option.key(), option.description()));
        } else if (question instanceof Question.Score score) {
            score.levels().forEach(line.putArray("criteria")::add);
        }
        return line;
    }
}
